"""pattern.feature_pyramid

Generated from specs/patterns/feature_pyramid.yaml by templates/operator.py.j2. Edit those, then run `make generate`.
PYTEST_DONT_REWRITE
"""

import pytest

from opconform.harness import Operator, model, tensor

PATTERN_FEATURE_PYRAMID_17 = Operator(
    "feature_pyramid",
    17,
    family="patterns",
    opsets=(17, 17),
    accuracy="composed",
    inputs={"x": "T", "fine": "T", "w": "T", "scales": "T", "scale": "T", "shift": "T", "mean": "T", "variance": "T"},
    outputs={"y": ""},
    types=["T"],
    attributes={"mode": "string", "grid": "string"},
    graph="coarse = Conv(x, w) enlarged = Resize<mode = $mode, coordinate_transformation_mode = $grid, nearest_mode = \"floor\">(coarse, , scales) lateral = Conv(fine, w) total = Add(enlarged, lateral) normal = BatchNormalization(total, scale, shift, mean, variance) pooled = AveragePool<kernel_shape = [2, 2], pads = [1, 0, 0, 1]>(normal) y = Transpose<perm = [0, 2, 3, 1]>(pooled)",
)


@pytest.mark.parametrize("case", PATTERN_FEATURE_PYRAMID_17.scenario(x=(1, 16, 2, 2), fine=(1, 16, 4, 4), w=(16, 16, 1, 1), scales=[1, 1, 2, 2], scale=(16,), shift=(16,), mean=(16,), variance=tensor((16,), range=(0.5, 2)), mode="nearest", grid="asymmetric", constant=["w", "scale", "shift", "mean", "variance"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "AveragePool": ("pooling.average_pool_11", "dot"), "BatchNormalization": ("batchnorm.batch_normalization", "dot"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Resize": ("resize.resize_13", "copy", ("mode", "cubic", "dot"), ("mode", "linear", "dot")), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"], smoke=True),
), ids=str)
def test_pattern_feature_pyramid_17(backend, case):
    backend.check(case)


@pytest.mark.parametrize("case", PATTERN_FEATURE_PYRAMID_17.scenario("bilinear", x=(1, 16, 2, 2), fine=(1, 16, 4, 4), w=(16, 16, 1, 1), scales=[1, 1, 2, 2], scale=(16,), shift=(16,), mean=(16,), variance=tensor((16,), range=(0.5, 2)), grid="asymmetric", mode="linear", constant=["w", "scale", "shift", "mean", "variance"], calls={"Add": ("arithmetic.add", "arithmetic"), "And": ("numpy.logical_and", "exact"), "AveragePool": ("pooling.average_pool_11", "dot"), "BatchNormalization": ("batchnorm.batch_normalization", "dot"), "Conv": ("nn.conv", "dot"), "Identity": ("reshaping.identity", "copy"), "Resize": ("resize.resize_13", "copy", ("mode", "cubic", "dot"), ("mode", "linear", "dot")), "Transpose": ("reshaping.transpose", "copy")}).cases(
    model("float32", values=["ordinary"]),
    model("float32", grid="half_pixel", values=["ordinary"]),
    model("float32", grid="align_corners", values=["ordinary"]),
), ids=str)
def test_pattern_feature_pyramid_17_bilinear(backend, case):
    backend.check(case)
