# Faults with types of 16 bits or fewer. Seen on an NVIDIA H200, with NVRTC 13.
# `when` and `wrong` follow from the recorded symptoms and TVM's CUDA source. They have not been checked on a GPU.
format: 1
backend: tvm-cuda
faults:
  - name: cast-float8-always-saturates
    outcome: fail
    versions: ">=0.27"
    where:
      op: [Cast, CastLike]
      types: {T2: [float8e4m3fn, float8e5m2]}
      attributes: {saturate: 0}
      runtime: input
      when: matters(saturate=1)
      unless: {types: {T1: float8}}
    wrong: abs(input) > highest and got == sign(input) * highest
    does: It uses CUDA's conversion, which always saturates, so an infinity becomes 448 or 57344.
    standard: With saturate=0, a number out of range becomes NaN in float8e4m3fn and an infinity in float8e5m2.

  - name: cast-e8m0-always-rounds-up
    outcome: fail
    versions: ">=0.27"
    where:
      op: Cast
      types: {T2: float8e8m0}
      runtime: input
      when: matters(round_mode='up', saturate=1)
    wrong: got == answer(round_mode='up', saturate=1)
    does: It uses CUDA's conversion, which rounds up and saturates, whatever round_mode and saturate say.
    standard: >-
      round_mode chooses among `up`, `down` and `nearest`, and with saturate=0 a number out of range becomes NaN.

  - name: cast-float4-swaps-neighbours
    outcome: fail
    versions: ">=0.27"
    where: {op: [Cast, CastLike], types: {T1: float4e2m1, T2: [float16, bfloat16, float32, float64, bool]},
            runtime: input}
    wrong: >-
      all(got == item(expected, minimum(positions(got) + (-1) ** positions(got), size(got) - 1)) or positions(got) ==
      size(got) - 1 and size(got) % 2 and got == 0)
    does: >-
      TVM's binding packs the first of two elements into the high half of a byte, and the kernel reads it from the low
      half, so each pair changes places.
    standard: Cast converts each element, and leaves it in its place.

  - name: quantize-adds-in-float16
    outcome: fail
    versions: ">=0.27"
    where: {op: QuantizeLinear, scenario: sixteen_bits, types: {T1: float16}}
    wrong: got == maximum(minimum(float16(round(float16(x / y_scale)) + float16(y_zero_point)), highest), lowest)
    does: For a float16 x it adds the zero point in float16, so with a zero point of 30002 it gives 4368 for 4370.
    standard: The result is the rounded quotient plus the zero point, which is an integer.

  - name: constantofshape-sub-byte-corrupts-the-heap
    outcome: crash
    stage: compile
    versions: ">=0.27"
    where: {op: ConstantOfShape, dtype: [int4, uint4, int2, uint2, float4e2m1], scenario: ""}
    varies: true  # what a damaged heap does depends on the run
    does: Folding the constant, which runs a kernel on the CPU, ends in a segmentation fault or an abort from malloc.
    standard: These types are among those of the output.

  - name: sub-byte-constant-not-loaded
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Check failed: dtype\.bits % 8 == 0'
    where: {op: [Cast, Constant, ConstantOfShape], dtype: packed}
    does: The model compiles to a constant whose elements are under a byte. Loading it for the GPU fails this check.

  - name: fnuz-has-no-cuda-type
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Unsupported FP8 type in CUDA codegen'
    where: {dtype: [float8e4m3fnuz, float8e5m2fnuz]}
    does: The importer accepts the FNUZ types, and the code generator declines them.

  - name: two-bit-integers-have-no-cuda-type
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Cannot convert type T\.u?int2 to CUDA type'
    where: {dtype: [int2, uint2]}
    does: The importer accepts these integers, and the code generator has no type for them.

  - name: cast-between-narrow-floats
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'no suitable user-defined conversion from "__nv_fp'
    where: {op: Cast, types: {T2: [float8, float8e8m0]}}
    does: It writes a C cast between two of CUDA's narrow float types, which have none.

  - name: half-inverse-functions-not-lowered
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Unresolved call .*name="tirx\.a(cos|cosh|sin|sinh|tanh)"'
    where: {op: [Acos, Acosh, Asin, Asinh, Atanh], dtype: [float16, bfloat16]}
    does: These functions have no lowering for the 16-bit floats.

  - name: half-functions-that-cuda-lacks
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'identifier "h(cosh|sinh|nearbyint)" is undefined'
    where: {op: [Cosh, Sinh, Round], dtype: [float16, bfloat16]}
    does: The kernel calls hcosh, hsinh or hnearbyint, which neither CUDA nor TVM defines.

  - name: half-fmod-rejected
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'Non single or double precision floating point in Mod|Expected floating point or integer dtype in Mod'
    where: {op: Mod, dtype: [float16, bfloat16], attributes: {fmod: 1}}
    does: The code generator has a remainder only for floats of 32 and 64 bits.

  - name: bfloat16-infinity-misspelt
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'NVRTC compilation failed|identifier "inff" is undefined'
    where: {op: MaxRoiPool, dtype: bfloat16}
    does: A bfloat16 infinity is written into the source as `inff`.

  - name: roialign-bfloat16-on-the-host
    outcome: error
    stage: compile
    versions: ">=0.27"
    message: 'BF16 needs to be storaged lowered first'
    where: {op: RoiAlign, dtype: bfloat16}
    does: No rule schedules the kernel, so it goes to the CPU's code generator with its bfloat16 not legalised.
