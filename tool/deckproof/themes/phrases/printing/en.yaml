# The covers for cards of two words, and the boxes. A section's first line is its heading.
part-covers: Word covers × {count}
make-cover: |-
  Add the covers
  Fold each cover round the foot of its holder’s pale wall, and glue its flaps behind. A card slides in, and shows only its upper word.
cover: Cover {number}
box-heading: Card boxes
box-number: Box {number} of {count}
box-cut: |-
  Cut
  Print on one side of your heaviest card. Cut along the solid outline, and along the slits between the flaps.
box-fold: |-
  Fold
  Score each dashed line with a ruler and a blunt knife, then fold it away from you.
box-glue: |-
  Glue
  Glue the long tab behind the far edge, to make a tube. At the bottom, fold in the small flaps and the striped one, and glue the coloured flap over them. The lid tucks in at the front.
box-join: |-
  A box in two pieces
  First glue each piece’s long tab behind the free edge of the other.
box-flap: Glue
