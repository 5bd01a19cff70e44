"""The values that a model is fed: given in a file, or drawn."""

import ml_dtypes
import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from opconform.common.errors import UserError
from opconform.generator.spec.definitions import definitions
from opconform.workflows.check.intake.feeds import make_feeds
from opconform.workflows.check.intake.model import load_model
from opconform.workflows.check.intake.sizes import parse_dims

from support.checking import save
from support.user_models import normal

TABLE = definitions()
LOOKUP = """g (int64[batch, seq] ids, float[batch, seq, 4] x) => (float[batch, seq, 4] y) {
    [embed] e = Gather(table, ids)
    y = Add(e, x)
}"""
WEIGHTS = {"table": normal(7, 4)}
GIVEN = {"ids": np.array([[6, 0, -7]]), "x": normal(1, 3, 4)}


@pytest.fixture
def feeds(tmp_path):
    def made(text=LOOKUP, weights=WEIGHTS, inputs=None, **dims):
        return make_feeds(load_model(save(tmp_path / "m.onnx", text, weights)), TABLE, inputs, dims)

    return made


@pytest.fixture
def npz(tmp_path):
    def saved(values, write=np.savez):
        write(tmp_path / "in.npz", **values)
        return tmp_path / "in.npz"

    return saved


def plain(values):
    return {name: (x.dtype, x.tolist()) for name, x in values.items()}


@pytest.mark.parametrize("write", [np.savez, np.savez_compressed])
@pytest.mark.parametrize("change", [np.asarray, np.asfortranarray, lambda x: x.astype(x.dtype.newbyteorder(">"))])
def test_an_npz_gives_the_same_values_however_it_was_saved(feeds, npz, write, change):
    made = feeds(inputs=npz({name: change(GIVEN[name]) for name in ("x", "ids")}, write))
    assert list(plain(made.values).items()) == list(plain(GIVEN).items())
    assert made.notes == ["from in.npz"]


def test_an_npz_may_hold_text_and_the_dtypes_that_numpy_lacks(feeds, npz):
    half = np.array([1.5, -2], ml_dtypes.bfloat16)
    text = "g (string[2] s, bfloat16[2] h) => (string[2] t, bfloat16[2] i) {t = Identity(s) i = Identity(h)}"
    made = feeds(text, {}, npz({"s": np.array(["a", "é"]), "h": half}))
    assert plain(made.values) == plain({"s": np.array(["a", "é"], object), "h": half})


@pytest.mark.parametrize("is_named", [True, False])
def test_onnx_s_layout_goes_by_names_or_else_by_numbers(feeds, tmp_path, is_named):
    for number in (0, 1):
        (folder := tmp_path / f"test_data_set_{number}").mkdir()
        for position, name in enumerate(reversed(GIVEN) if is_named else GIVEN):
            tensor = numpy_helper.from_array(GIVEN[name] * (1 - number), name if is_named else None)
            onnx.save_tensor(tensor, folder / f"input_{position}.pb")
    first = feeds(inputs=tmp_path)
    assert plain(first.values) == plain(GIVEN)
    assert first.notes[1].startswith("not used: test_data_set_1")
    assert not feeds(inputs=folder).values["x"].any()


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"idz": GIVEN["ids"], "x": GIVEN["x"]}, "idz.*ids"),
        ({"x": GIVEN["x"]}, "'ids'"),
        (GIVEN | {"x": GIVEN["x"].astype(float)}, "'x'.*(float64.*float32|float32.*float64)"),
        (GIVEN | {"x": normal(1, 3, 5)}, r"'x'.*\[1, 3, 5\]"),
        (GIVEN | {"x": normal(3, 4)}, r"'x'.*\[3, 4\]"),
        (GIVEN | {"x": normal(1, 2, 4)}, "seq is 2 there, but 3 in 'ids'"),
        (GIVEN | {"ids": np.array([[7, 0, 0]])}, r"'ids' are not valid for the node 'embed' \(Gather\)"),
        (GIVEN | {"ids": np.array([[{}]])}, "pickled objects"),
        (GIVEN | {"table": normal(7, 4, seed=1)}, "'table' is an initializer"),
    ],
)
def test_wrong_inputs_are_refused_with_the_cause(feeds, npz, values, cause):
    with pytest.raises(UserError, match=rf"in\.npz: .*{cause}"):
        feeds(inputs=npz(values))


def test_a_file_that_holds_no_inputs_is_refused(feeds, npz, tmp_path):
    file = npz(GIVEN)
    file.write_bytes(file.read_bytes()[:200])
    np.save(tmp_path / "x.npy", GIVEN["x"])
    causes = {file: "not a whole .npz", tmp_path / "x.npy": "give an .npz", tmp_path: "holds no input_0.pb"}
    for path, cause in (causes | {tmp_path / "gone": "no such file"}).items():
        with pytest.raises(UserError, match=cause):
            feeds(inputs=path)
    (tmp_path / "input_0.pb").write_text("1, 2, 3")
    with pytest.raises(UserError, match=r"input_0\.pb: it is truncated, or is not a TensorProto"):
        feeds(inputs=tmp_path)


def test_a_given_shape_past_the_limit_is_refused(feeds, npz):
    with pytest.raises(UserError, match="which is the limit"):
        feeds("g (int64[2] s) => (float[?, ?] y) {y = ConstantOfShape(s)}", {}, npz({"s": np.array([10**6, 10**6])}))


def test_drawn_indices_cover_their_table_and_are_the_same_each_time(feeds):
    made = feeds(batch=2, seq=5)
    assert {name: x.shape for name, x in made.values.items()} == {"ids": (2, 5), "x": (2, 5, 4)}
    assert set(made.values["ids"].ravel()) == set(range(7))
    assert plain(feeds(batch=2, seq=5).values) == plain(made.values)


@pytest.mark.parametrize(
    ("nodes", "top"),
    [
        ("c = Cast <to = 6> (i) f = Flatten(c) y = Gather(table, f)", 6),
        ("two = Constant <value_int = 2> () j = Add(i, two) y = Gather(table, j)", 4),
        ("a = Gather(table, i) y = Gather <axis = 1> (table, i)", 3),
        ("t = Relu(table) r = GatherElements(t, i) y = Unsqueeze(r, axes)", 6),
        ("y = If(yes) <then_branch = t () => (float[2, 4, 4] a) {a = Gather(table, i)}, else_branch = e () => "
         "(float[2, 4, 4] b) {b = Gather(table, i)}>", 6),
    ],
)  # fmt: skip
def test_an_index_stays_in_range_however_it_reaches_its_table(feeds, nodes, top):
    weights = WEIGHTS | {"axes": np.array([0]), "yes": np.array(True)}
    drawn = feeds(f"g (int64[2, 4] i) => (float[?, ?, ?] y) {{{nodes}}}", weights).values["i"]
    assert (drawn.min(), drawn.max()) == (0, top)


def test_drawn_floats_suit_the_first_operator_and_a_mask_is_padded(feeds):
    text = "g (float[9] x, int64[1, 8] attention_mask) => (float[9] y) {y = Log(x)}"
    drawn = feeds(text, {}).values
    assert drawn["x"].min() > 0
    assert drawn["attention_mask"].tolist() == [[1, 1, 1, 1, 1, 1, 0, 0]]


IMAGE = "g (float[N, 3, H, W] x) => (float[N, 5] y) {c = Conv(x, k) f = Flatten(c) y = Gemm(f, w)}"
IMAGE_WEIGHTS = {"k": normal(1, 3, 3, 3), "w": normal(900, 5)}


def test_open_sizes_are_chosen_to_suit_the_model(feeds):
    assert feeds(IMAGE, IMAGE_WEIGHTS).values["x"].shape == (1, 3, 32, 32)
    unnamed = feeds("g (float[?, ?] x) => (float[?, ?] y) {y = Relu(x)}", {}, **{"x:1": 3})
    assert unnamed.values["x"].shape == (1, 3)


@pytest.mark.parametrize(
    ("dims", "cause"),
    [({"H": 9, "W": 9}, "does not take the sizes N=1, H=9, W=9"), ({"N": 10**9}, "the limit is 268,435,456")],
)
def test_sizes_that_do_not_suit_are_refused(feeds, dims, cause):
    with pytest.raises(UserError, match=cause):
        feeds(IMAGE, IMAGE_WEIGHTS, **dims)


def test_a_dimension_is_read_as_people_type_it():
    assert parse_dims(["seq = 8", "past + 1=3", "a=b=2", "seq=8"]) == {"seq": 8, "past + 1": 3, "a=b": 2}
    for wrong in (["seq"], ["seq=-1"], ["seq=1.5"], ["=3"], ["seq=1", "seq=2"]):
        with pytest.raises(UserError, match="--dim"):
            parse_dims(wrong)
