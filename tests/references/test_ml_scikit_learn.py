"""The references of ai.onnx.ml give what scikit-learn predicts, on the models that skl2onnx makes of its estimators.

Where the text has several readings, it is the first that has to agree.
"""

import numpy as np
import pytest
from onnx import numpy_helper
from sklearn import compose, ensemble, feature_extraction, impute, linear_model, preprocessing, svm, tree

from opconform.cases.graphs import opsets_of
from opconform.cases.types import TensorType, type_of_proto
from opconform.cases.values import Map
from opconform.generator.spec.definitions import definitions
from opconform.oracle.graphs.definitions import Operators
from opconform.oracle.graphs.scope import GraphScope
from opconform.oracle.graphs.value_types import value_types

from support.scikit_models import CLASSES, NUMBERS, TRAINING, UNSEEN, converted, skl2onnx

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::FutureWarning")]
TABLE = definitions()


def computed(model, x, *holding):
    """The model's outputs, node by node. It has to hold the named operators."""
    graph, operators = model.graph, Operators(TABLE, opsets_of(model))
    assert {*holding} <= {node.op_type for node in graph.node if node.domain == "ai.onnx.ml"}
    values = {each.name: numpy_helper.to_array(each) for each in graph.initializer}
    known = {name: TensorType.of(each.dtype) for name, each in values.items()}
    known[graph.input[0].name], values[graph.input[0].name] = type_of_proto(graph.input[0].type), x
    scope = GraphScope(operators, value_types(graph.node, known, (), operators))
    for node in graph.node:
        values |= scope.call(node, values).answer().assemble()
    return [values[each.name] for each in graph.output]


@pytest.mark.parametrize(
    ("estimator", "op"),
    [
        (linear_model.Ridge(), "LinearRegressor"),
        (svm.SVR(kernel="linear"), "SVMRegressor"),
        (svm.SVR(kernel="poly", coef0=0.5), "SVMRegressor"),
        (svm.SVR(kernel="rbf"), "SVMRegressor"),
        (svm.SVR(kernel="sigmoid", gamma=0.05, coef0=-0.3), "SVMRegressor"),
        (tree.DecisionTreeRegressor(random_state=0), "TreeEnsembleRegressor"),
        (ensemble.RandomForestRegressor(5, random_state=0), "TreeEnsembleRegressor"),
        (ensemble.GradientBoostingRegressor(n_estimators=5, random_state=0), "TreeEnsembleRegressor"),
    ],
    ids=str,
)
def test_a_regressor(estimator, op):
    (got,) = computed(converted(estimator, TRAINING, NUMBERS), UNSEEN, op)
    np.testing.assert_allclose(got.ravel(), estimator.predict(UNSEEN), rtol=1e-5, atol=1e-5)


@pytest.mark.parametrize("estimator", [linear_model.Ridge(), tree.DecisionTreeRegressor(random_state=0)], ids=str)
def test_several_targets(estimator):
    (got,) = computed(converted(estimator, TRAINING, np.column_stack([NUMBERS, NUMBERS**2, -NUMBERS])), UNSEEN)
    np.testing.assert_allclose(got, estimator.predict(UNSEEN), rtol=1e-5, atol=1e-5)


@pytest.mark.parametrize("classes", CLASSES)
@pytest.mark.parametrize(
    ("estimator", "op", "within"),
    [
        (linear_model.LogisticRegression(), "LinearClassifier", 1e-5),
        (svm.SVC(probability=True, random_state=0), "SVMClassifier", 0.01),  # LIBSVM stops its iteration early
        (ensemble.RandomForestClassifier(5, max_depth=3, random_state=0), "TreeEnsembleClassifier", 1e-5),
        (ensemble.GradientBoostingClassifier(n_estimators=3, random_state=0), "TreeEnsembleClassifier", 1e-5),
    ],
    ids=str,
)
def test_a_classifier_with_its_maps(estimator, op, within, classes):
    labels, maps = computed(converted(estimator, TRAINING, CLASSES[classes]), UNSEEN, op, "ZipMap")
    assert labels.tolist() == estimator.predict(UNSEEN).tolist()
    assert {each.keys for each in maps} == {tuple(estimator.classes_.tolist())}
    np.testing.assert_allclose([each.values for each in maps], estimator.predict_proba(UNSEEN), atol=within)


def test_the_raw_score_of_a_machine_of_two_classes():
    estimator = svm.SVC()
    labels, scores = computed(converted(estimator, TRAINING, CLASSES["two"], zipmap=False), UNSEEN, "SVMClassifier")
    assert labels.tolist() == estimator.predict(UNSEEN).tolist()
    np.testing.assert_allclose(scores[:, 0], estimator.decision_function(UNSEEN), atol=1e-5)


def with_holes(x):
    return np.where(np.arange(x.size).reshape(x.shape) % 7 == 3, np.nan, x)


def test_missing_values_in_trees():
    estimator = ensemble.HistGradientBoostingRegressor(
        max_iter=4, min_samples_leaf=5
    )  # the one whose choice is exported
    model = converted(estimator, with_holes(TRAINING), NUMBERS)
    (got,) = computed(model, with_holes(UNSEEN), "TreeEnsembleRegressor")
    np.testing.assert_allclose(got.ravel(), estimator.predict(with_holes(UNSEEN)), rtol=1e-5, atol=1e-5)


@pytest.mark.parametrize(
    ("transformer", "op", "prepared"),
    [
        (preprocessing.StandardScaler(), "Scaler", np.asarray),
        (preprocessing.Normalizer("l1"), "Normalizer", np.asarray),
        (preprocessing.Normalizer("l2"), "Normalizer", np.asarray),
        (preprocessing.Normalizer("max"), "Normalizer", np.abs),  # scikit-learn takes magnitudes, and ONNX does not
        (impute.SimpleImputer(), "Imputer", with_holes),
        (preprocessing.OrdinalEncoder(), "LabelEncoder", lambda x: np.sign(x).astype(np.int64) * 5),
        (preprocessing.OneHotEncoder(sparse_output=False), "OneHotEncoder", lambda x: np.sign(x).astype(np.int64)),
        (compose.ColumnTransformer([("some", "passthrough", [4, 0, 2])]), "ArrayFeatureExtractor", np.asarray),
    ],
    ids=lambda each: str(each)[:30] if not callable(each) else "",
)
def test_a_transformer(transformer, op, prepared):
    (got,) = computed(converted(transformer, prepared(TRAINING)), prepared(UNSEEN), op)
    np.testing.assert_allclose(got, transformer.transform(prepared(UNSEEN)), rtol=1e-5, atol=1e-6)


def test_a_dictionary():
    kinds, vectorizer = skl2onnx.common.data_types, feature_extraction.DictVectorizer(sparse=False)
    types = [("X", kinds.DictionaryType(kinds.StringTensorType([1]), kinds.FloatTensorType([1])))]
    model = converted(vectorizer, [{"z": 1, "a": 2}, {"m": 3, "b": 1}], types=types)
    (got,) = computed(model, Map(("m", "a"), np.float32([4, 8])), "DictVectorizer")
    assert got.tolist() == vectorizer.transform([{"m": 4, "a": 8}]).tolist()
