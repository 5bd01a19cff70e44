"""The help text and the defaults of the flags that pytest and the `opconform` command share."""

WORKER_SECONDS = 30.0
WORKER_MIB = 4096

HELP = {
    "backend": "A built-in or registered name, a module, or a .py file; options follow a colon. Repeatable.",
    "op": "Only cases whose graph holds this operator. Repeatable.",
    "dtype": "Only cases in which a type parameter takes this dtype. Repeatable.",
    "opset": "Only the operator versions in force at this opset, with every model importing it.",
    "tier": "smoke, standard or full.",
    "case": "Only cases whose id is this, or starts with it up to a slash; * stands for any text. Repeatable.",
    "specs": "A folder of your own specs, added to the suite. Repeatable.",
    "claim": "A claim file. Adds the cases that it demands, and makes a refusal inside it a failure.",
    "shard": "I/N: only the I-th of N parts of the selection. `opconform merge` joins their results.",
    "resume": "Keep the verdicts that the results file has, and run the rest.",
    "profile": "The accuracy bounds: default, strict, or the path of your own.",
    "results": "Write every verdict to this JSON Lines file.",
    "expectations": "A file or folder of your backend's known faults. Repeatable.",
    "worker-timeout": "Seconds that a backend may take over one stage of one case.",
    "worker-memory": "MiB of resident memory that a worker may use.",
    "workers": "Workers for each backend. By default one, and one a core for TVM.",
}
