format: 1
op: Einsum
versions: [12, 28]
reference: einsum.einsum
accuracy: dot
inputs:
  Inputs_0: {shape: [2, 5, 7]}
  Inputs_1: {shape: [2, 7, 19], range: [-1, 1]}  # so that sums fit the 8-bit types, and a large element its own
attributes: {equation: "bij,bjk->bik"}
values: [ordinary, exact_sums, sparse_large, sparse_nan, sparse_infinities]
enums: {equation: []}
free: |
  need(1 <= rank <= 4)
  equation, Inputs_1 = pick(
      ('...i,ij->...j', (first[-1], size())), ('...i,ji->...j', (size(), first[-1])), ('...i,...i->...', first),
      ('...i,j->...ji', (size(),)), ('i...->...i', None), ('i...,i->...', first[:1]))
scenarios:
  one_operand:  # a cube, so that only the values tell a wrong order of axes
    inputs: {Inputs_0: {shape: [3, 3, 3]}, Inputs_1: null}
    attributes: {equation: "ijk->kij"}
    values: [ordinary]
    vary:
      equation: ["ijk->ijk", "ijk->ki", "ijk->", "iij->ji", "iji->ij", "iii->i"]
  implicit_output:  # the labels that appear once, in ASCII order, with upper case first
    inputs: {Inputs_0: {shape: [3, 3, 3]}, Inputs_1: null}
    attributes: {equation: "kij"}
    values: [ordinary]
    vary:
      equation: ["aZA", "iji", "j...i", "...ii"]
  two_operands:
    inputs: {Inputs_0: {shape: [3, 3]}, Inputs_1: {shape: [3, 3]}}
    attributes: {equation: "kj,ji"}
    values: [ordinary]
    vary:
      equation: ["ij,ij", "ij,ji->ij", "ij,kl->ljik", "ij,kl->i", "ii,ij->j", "aA,Ab->ba", "bA,aB",
                 "bA,aB->BabA", " i j , k j -> k i "]
  ellipsis:
    inputs: {Inputs_0: {shape: [2, 3, 4, 5]}, Inputs_1: {shape: [2, 3, 5, 2]}}
    attributes: {equation: "...ij,...jk->...ik"}
    values: [ordinary]
    combine: zip
    vary:  # in turn: plain, broadcast, of no dimensions, in one term, in other places, and left out of the output
      equation: ["...ij,...jk->...ik", "...ij,...jk", "...ij,...jk->...ik", "...j,jk->k...",
                 "i...j,j...->...i", "...i,...i->i"]
      Inputs_0: [[2, 3, 4, 5], [3, 1, 4, 5], [4, 5], [2, 3, 5], [4, 2, 3, 5], [2, 3]]
      Inputs_1: [[2, 3, 5, 2], [1, 3, 5, 2], [5, 2], [5, 4], [5, 2, 3], [2, 3]]
  shapes:
    values: [ordinary]
    combine: zip
    vary:  # in turn: attention, a scalar, axes of 1, an empty sum, an empty result, and a letter that broadcasts
      equation: ["bqhd,bkhd->bhqk", ",ij->ji", "ijk,kjl->li", "ij,jk->ik", "ij,jk->ik", "ij,ij->ij"]
      Inputs_0: [[2, 5, 3, 9], [], [1, 3, 1], [3, 0], [0, 4], [3, 1]]
      Inputs_1: [[2, 17, 3, 9], [2, 3], [1, 3, 4], [0, 4], [4, 3], [3, 4]]
  empty_ellipsis:
    inputs: {Inputs_0: {shape: [2, 0]}, Inputs_1: {shape: [2]}}
    attributes: {equation: "i...,i->..."}
    values: [ordinary]
  three_operands:
    inputs: {Inputs_0: {shape: [2, 3]}, Inputs_1: {shape: [4, 3, 5]}, Inputs_2: {shape: [2, 5]}}
    attributes: {equation: "bi,oij,bj->bo"}
    values: [ordinary, exact_sums]
    vary:
      equation: ["ab,cbd,ed"]
  long_sum:
    types: {T: [float16, float32]}
    inputs: {Inputs_0: {shape: [2, 1031]}, Inputs_1: {shape: [1031]}}
    attributes: {equation: "ij,j->i"}
    values: [exact_sums]
  integer_reduction:  # the sum keeps the operand's type
    types: {T: [int32, int64]}
    inputs: {Inputs_0: {shape: [3, 9]}, Inputs_1: null}
    attributes: {equation: "ij->i"}
    values: [ordinary, sparse_large]
  real_sizes:
    costly: true
    values: [ordinary, exact_sums]
    combine: zip
    vary:
      equation: ["bij,bjk->bik", "bqhd,bkhd->bhqk", "ij,kj->ik"]
      Inputs_0: [[9, 67, 131], [2, 131, 4, 80], [67, 1031]]
      Inputs_1: [[9, 131, 259], [2, 67, 4, 80], [1033, 1031]]
  bad_equations:
    breaks: the equation fits its operands
    vary:
      equation: ["b1j,bjk->bik", "bij,bjk->bii", "bij,bjk->biz", "bii,bjk->bik", "...j,...jk->...k"]
