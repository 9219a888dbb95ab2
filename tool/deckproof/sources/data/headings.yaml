# What people call the columns and the sheets of a spreadsheet, by language and by meaning.
# A plural in -s needs no entry. All but the English ones are model-translated.
en:
  word: word, word list, keyword, secret word, target word, guess word, vocabulary, vocab, lemma, headword
  term: term, card, noun, item, thing, phrase, expression, entry, concept, prompt
  side: front, back, question, answer
  clues: clue, hint
  family: family, word family
  forbidden: forbidden, taboo, banned, barred, prohibited, restricted, illegal, avoid, do not say, don't say, can't say
  definition: definition, meaning, gloss, explanation, example, example sentence, pronunciation
  translation: translation
  name: name, first name, character name, card name
  character: character
  cast: cast
  picture: art, artwork, image, img, picture, pic, portrait, photo, illustration
  flavour: flavour, flavor, flavour text, flavor text, quote, lore, story, bio, biography, card text
  description: description
  credit: artist, illustrator, credit
  pack: pack, expansion, booster, card set
  category: category, categories, theme, topic, tag, part of speech
  notes: note, comment, remark, todo, meta
  aside: readme, about, instructions, help, scratch, changelog, legend, lists, settings, stats, summary, archive, old, backup
  copies: copies, copy, quantity, qty, print count, card count, number of copies, number of cards
  count: count, amount
  serial: number, no, nr, num, index, row, serial, card number, card no
  id: id, rule id, card id, word id, character id
  rule: rule, secret rule
  text: text, rule text, sentence, wording
  predicate: predicate, formula, condition, logic
  level: level, difficulty
  line: line
  accepts: accept, accepted
  rejects: reject, rejected
  total: total, grand total, sum
  basic: basic, easy
  medium: medium
  hard: hard, difficult
fr: {word: "mot, vocabulaire", term: "terme, carte", side: "recto, verso, réponse", clues: indice, family: famille, forbidden: "interdit, tabou", definition: "définition, signification, exemple", translation: traduction, name: "nom, prénom", character: personnage, picture: dessin, flavour: "citation, ambiance", credit: "artiste, illustrateur", pack: extension, category: "catégorie, thème", notes: "remarque, commentaire", copies: "exemplaire, quantité", serial: numéro, rule: règle, text: texte, predicate: prédicat, level: "niveau, difficulté", basic: facile, medium: moyen, hard: difficile}
de: {word: "wort, wörter, begriff, begriffe, vokabel, vokabeln", term: karte, side: "vorderseite, rückseite, frage, antwort", clues: "hinweis, hinweise, tipp", family: "familie, wortfamilie", forbidden: "verboten, verbotene, tabu, tabuwort, tabuwörter", definition: "bedeutung, erklärung, beispiel", translation: übersetzung, name: "vorname, namen", character: "figur, figuren, charakter, charaktere", picture: "bild, bilder, foto", flavour: zitat, description: beschreibung, credit: künstler, pack: erweiterung, category: "kategorie, thema", notes: "notiz, notizen, kommentar, kommentare, bemerkung, bemerkungen, anmerkung, anmerkungen", copies: "kopien, exemplare, stückzahl", count: "anzahl, menge", serial: nummer, rule: "regel, regeln", text: satz, predicate: prädikat, level: "stufe, schwierigkeit", total: "summe, gesamt", basic: "leicht, einfach", medium: mittel, hard: schwer}
es: {word: "palabra, vocabulario", term: "término, carta", side: "anverso, reverso, pregunta, respuesta", clues: pista, family: familia, forbidden: "prohibida, prohibido, tabú", definition: "definición, significado, ejemplo", translation: traducción, name: nombre, character: personaje, picture: "imagen, retrato", flavour: cita, description: descripción, credit: "artista, ilustrador", pack: expansión, category: "categoría, tema", notes: "nota, comentario, observaciones", copies: copia, count: cantidad, serial: número, rule: regla, text: "texto, frase", predicate: predicado, level: "nivel, dificultad", basic: fácil, medium: medio, hard: difícil}
it: {word: "parola, parole, vocabolo", term: termine, side: "fronte, retro, domanda, risposta", clues: "indizio, indizi", family: famiglia, forbidden: "vietata, vietate, proibite, tabù", definition: "definizione, significato, esempio", translation: traduzione, name: "nome, nomi", character: "personaggio, personaggi", picture: immagine, flavour: citazione, description: descrizione, pack: espansione, category: categoria, notes: "commento, commenti", copies: "copie, quantità", serial: numero, rule: "regola, regole", text: testo, predicate: predicato, level: "livello, difficoltà", total: totale}
pt: {word: palavra, term: termo, side: "frente, pergunta, resposta", clues: dica, family: família, forbidden: proibida, definition: "definição, exemplo", translation: tradução, character: "personagem, personagens", picture: "imagem, imagens", description: descrição, pack: expansão, notes: "comentário, observações", copies: "cópia, quantidade", rule: regra, level: "nível, dificuldade", medium: médio}
nl: {word: "woord, woorden", term: "begrip, kaart", side: "voorkant, achterkant, vraag, antwoord", clues: "aanwijzing, aanwijzingen", forbidden: "verboden, taboe", definition: "definitie, betekenis, voorbeeld", translation: vertaling, name: naam, picture: "afbeelding, plaatje", description: "beschrijving, omschrijving", pack: uitbreiding, category: categorie, notes: "opmerking, opmerkingen, notitie", copies: exemplaren, count: aantal, text: tekst, level: moeilijkheid, total: totaal, basic: makkelijk, medium: gemiddeld, hard: moeilijk}
ca: {word: "paraula, paraules", definition: definició, translation: traducció, character: personatge, picture: imatge}
sv: {word: "ord, glosa, glosor", side: "fråga, svar", clues: "ledtråd, ledtrådar", forbidden: förbjudna, definition: betydelse, translation: översättning, name: namn, character: "karaktär, karaktärer", description: beskrivning, category: kategori, notes: "anteckningar, kommentarer", count: antal, rule: regler, level: nivå}
da: {side: spørgsmål, clues: ledetråd, forbidden: forbudte, definition: betydning, translation: oversættelse, name: navn, picture: billede, description: beskrivelse, notes: noter}
"no": {side: spørsmål, definition: definisjon, translation: oversettelse, picture: bilde, notes: notater, count: antall}
is: {word: orð, definition: skilgreining, translation: þýðing, name: nafn, picture: mynd}
fi: {word: "sana, sanat", side: "kysymys, vastaus", clues: "vihje, vihjeet", forbidden: kielletyt, definition: "määritelmä, merkitys", translation: käännös, name: nimi, character: "hahmo, hahmot", picture: kuva, description: kuvaus, notes: muistiinpanot, count: määrä, rule: "sääntö, säännöt", level: taso}
et: {word: "sõna, sõnad", definition: tähendus, translation: tõlge, character: "tegelane, tegelased", picture: pilt, notes: märkused, rule: "reegel, reeglid"}
lv: {word: "vārds, vārdi", definition: "definīcija, nozīme", translation: tulkojums, name: nosaukums, picture: attēls, notes: piezīmes, rule: "noteikums, noteikumi"}
lt: {word: "žodis, žodžiai", clues: "užuomina, užuominos", definition: "apibrėžimas, reikšmė", translation: vertimas, name: "vardas, pavadinimas", character: "veikėjas, veikėjai", picture: paveikslėlis, notes: pastabos, rule: "taisyklė, taisyklės"}
pl: {word: "słowo, słowa, słówko, hasło, hasła, wyraz", side: "pytanie, odpowiedź", clues: "podpowiedź, podpowiedzi, wskazówka, wskazówki", family: rodzina, forbidden: "zakazane, zabronione", definition: "definicja, znaczenie", translation: tłumaczenie, name: "imię, nazwa", character: "postać, postacie", picture: "obraz, obrazek, zdjęcie", description: opis, category: kategoria, notes: "uwagi, notatki", copies: kopie, count: ilość, serial: "numer, lp", rule: "zasada, zasady, reguła, reguły", level: poziom}
cs: {word: "slovo, slova, slovíčko", side: "otázka, odpověď", clues: "nápověda, nápovědy", forbidden: zakázaná, definition: "definice, význam", translation: překlad, name: "jméno, název", character: "postava, postavy", picture: obrázek, description: popis, notes: "poznámka, poznámky", count: počet, rule: "pravidlo, pravidla", level: úroveň}
sk: {word: slová, definition: definícia, translation: preklad, name: "meno, názov", picture: obrázok}
sl: {word: "beseda, besede", definition: pomen, translation: prevod, notes: opombe}
hr: {word: "riječ, riječi, reč, reči, pojam", definition: "definicija, značenje", translation: prijevod, name: "ime, naziv", character: likovi, picture: slika, notes: "napomena, napomene", rule: "pravilo, pravila"}
hu: {word: "szó, szavak", side: "kérdés, válasz", forbidden: tiltott, definition: "jelentés, meghatározás", translation: fordítás, name: név, character: "szereplő, szereplők, karakter", picture: kép, description: leírás, notes: megjegyzés, copies: darab, rule: "szabály, szabályok", level: szint}
ro: {word: "cuvânt, cuvinte", side: "întrebare, răspuns", clues: "indiciu, indicii", forbidden: interzise, definition: definiție, translation: traducere, name: nume, character: personaj, picture: imagine, description: descriere, notes: observații, rule: "regulă, reguli"}
sq: {word: "fjalë, fjala", definition: kuptimi, translation: përkthimi, name: emri}
tr: {word: "kelime, kelimeler, sözcük, sözcükler", term: terim, side: "soru, cevap", clues: "ipucu, ipuçları", forbidden: "yasak, yasaklı", definition: "tanım, anlam, anlamı", translation: çeviri, name: "isim, ad, adı", character: karakterler, picture: "resim, görsel", description: açıklama, notes: notlar, copies: adet, rule: "kural, kurallar", text: metin, level: "seviye, zorluk"}
ru: {word: "слово, слова", term: "термин, карта", side: "вопрос, ответ", clues: "подсказка, подсказки", family: однокоренные, forbidden: "запрещённые, запретные, табу", definition: "определение, значение", translation: перевод, name: "имя, название", character: "персонаж, персонажи", picture: "картинка, изображение, фото", description: описание, category: "категория, тема", notes: "примечание, примечания, заметки, комментарий", copies: копии, count: количество, serial: номер, rule: "правило, правила", text: текст, level: "уровень, сложность", total: итого}
uk: {side: "питання, відповідь", clues: "підказка, підказки", forbidden: заборонені, definition: "визначення, значення", translation: переклад, name: "ім'я, назва", character: персонажі, picture: зображення, description: опис, notes: примітки, level: рівень}
bg: {word: "дума, думи", translation: превод, name: име, notes: бележки}
sr: {word: "реч, речи", definition: значење}
el: {word: "λέξη, λέξεις", term: όρος, side: "ερώτηση, απάντηση", clues: "στοιχείο, στοιχεία", forbidden: απαγορευμένες, definition: "ορισμός, σημασία", translation: μετάφραση, name: όνομα, character: "χαρακτήρας, χαρακτήρες", picture: εικόνα, description: περιγραφή, notes: σημειώσεις, rule: "κανόνας, κανόνες", text: κείμενο, level: επίπεδο}
he: {word: "מילה, מילים", side: "שאלה, תשובה", clues: "רמז, רמזים", definition: "הגדרה, פירוש", translation: תרגום, name: שם, character: "דמות, דמויות", picture: תמונה, description: תיאור, notes: הערות, rule: "חוק, חוקים"}
ar: {word: "كلمة, الكلمة, كلمات, الكلمات", side: "سؤال, السؤال, جواب, الجواب", clues: "تلميح, تلميحات", definition: "تعريف, التعريف, معنى, المعنى", translation: "ترجمة, الترجمة", name: "اسم, الاسم", character: "شخصية, الشخصيات", picture: "صورة, الصورة", description: الوصف, notes: ملاحظات, rule: "قاعدة, القواعد"}
fa: {word: "کلمه, واژه, لغت", definition: معنی, translation: ترجمه, name: نام, picture: تصویر}
hi: {word: शब्द, side: "प्रश्न, उत्तर", clues: संकेत, definition: "अर्थ, परिभाषा", translation: अनुवाद, name: नाम, character: पात्र, picture: चित्र, description: विवरण, rule: नियम}
th: {word: "คำ, คำศัพท์", side: "คำถาม, คำตอบ", clues: คำใบ้, definition: ความหมาย, translation: คำแปล, name: ชื่อ, character: ตัวละคร, picture: รูปภาพ, notes: หมายเหตุ, rule: กฎ}
vi: {word: "từ, từ vựng", side: "câu hỏi, trả lời", clues: gợi ý, definition: "nghĩa, định nghĩa", name: tên, character: nhân vật, picture: hình ảnh, description: mô tả, notes: ghi chú, rule: quy tắc}
id: {word: "kata, kosakata", side: "pertanyaan, jawaban", clues: petunjuk, definition: "arti, definisi", translation: terjemahan, name: nama, character: tokoh, picture: gambar, description: deskripsi, notes: catatan, rule: aturan}
ja: {word: "単語, 言葉, お題, ワード", term: 用語, side: "質問, 答え", clues: ヒント, forbidden: "禁止ワード, NGワード", definition: "意味, 定義", translation: "翻訳, 訳", name: 名前, character: キャラクター, picture: 画像, description: 説明, category: カテゴリ, notes: "備考, メモ", copies: 枚数, serial: 番号, rule: ルール, level: 難易度}
zh: {word: "词语, 单词, 词, 词汇, 詞語, 單詞, 單字, 詞彙", side: "问题, 答案, 問題", clues: "提示, 线索", forbidden: 禁用词, definition: "释义, 定义, 意思, 解释", translation: "翻译, 翻譯", name: "名字, 姓名, 名称, 名稱", character: "角色, 人物", picture: "图片, 圖片", description: 描述, category: "类别, 分类", notes: "备注, 備註", copies: 张数, count: 数量, serial: "序号, 编号", rule: "规则, 規則", level: 难度}
ko: {word: "단어, 낱말, 제시어", side: "질문, 정답", clues: 힌트, forbidden: 금지어, definition: "뜻, 의미", translation: 번역, name: 이름, character: 캐릭터, picture: "그림, 이미지", description: 설명, notes: "비고, 메모", copies: 수량, serial: 번호, rule: 규칙, level: 난이도}
