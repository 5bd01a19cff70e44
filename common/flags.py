"""The help text and the defaults of the flags that pytest and the `opconform` command share."""

WORKER_SECONDS = 30.0
WORKER_MIB = 4096

HELP = {
    "backend": (
        "The runtime to test: a name from `opconform backends`, a module, or a .py file. Options follow a colon, as "
        "in onnxruntime:optimize=off. Repeatable."
    ),
    "op": "Only cases whose graph holds this operator. Repeatable.",
    "domain": (
        "Only operators of this domain, such as ai.onnx (the default one) or ai.onnx.ml. com.microsoft is left out"
        " unless it is named. Repeatable."
    ),
    "dtype": "Only cases that test this data type, such as float16. Repeatable.",
    "opset": "Only the operator versions in force at this opset. Every model then imports it.",
    "tier": "How many cases: smoke, standard or full.",
    "case": "Only cases whose id is this, or starts with it up to a slash; * stands for any text. Repeatable.",
    "specs": "A folder of your own operator specs, added to the suite's. Repeatable.",
    "claim": (
        "A claim file, which says what a backend supports. Adds the cases that it demands, and makes a refusal inside"
        " it a failure."
    ),
    "shard": "I/N: only the I-th of N parts of the cases. `opconform merge` joins the parts' results.",
    "resume": "Go on with an interrupted run: keep the verdicts in its --results file, and run the rest.",
    "profile": "How accurate answers must be: default, strict, tf32, fp16, bf16, or the path of a profile of your own.",
    "results": "Write every verdict to this JSON Lines file.",
    "expectations": "A file or folder of your backend's known faults. Repeatable.",
    "refusals": "A file or folder that says which of your backend's errors are deliberate refusals. Repeatable.",
    "worker-timeout": "Seconds that a backend may take to load, compile or run one case.",
    "worker-memory": "MiB of resident memory that each process of a backend may use.",
    "workers": "Processes for each backend. By default one, or one a core for a backend that is known to allow that.",
}
