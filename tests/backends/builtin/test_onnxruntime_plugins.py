"""onnxruntime's plug-in providers, on the real one for WebGPU. Without a GPU, Chromium's software Vulkan runs it."""

import importlib.util
from pathlib import Path
from types import SimpleNamespace

import pytest

from opconform.backends import registry
from opconform.backends.adapter import Unavailable, UnknownName
from opconform.backends.builtin._ort.plugin import plugin_device

registry.builtin_adapter("onnxruntime")  # which switches telemetry off
pytest.importorskip("onnxruntime")
WEBGPU = "onnxruntime_ep_webgpu"
SWIFTSHADER = Path("/usr/lib/chromium/vk_swiftshader_icd.json")


@pytest.mark.slow
@pytest.mark.skipif(not (importlib.util.find_spec(WEBGPU) and SWIFTSHADER.exists()), reason="it needs both")
def test_a_plugin_passes_only_what_it_runs_itself(run):
    outcomes = {
        "Neg-13/float32/ordinary": "pass",
        "Selu-22/float32/ordinary": "unsupported",  # for which only the CPU has a kernel
        "Constant-21/float32/ordinary": "not_run",
    }
    software = {"ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER": "1", "VK_ICD_FILENAMES": str(SWIFTSHADER)}
    software["LD_LIBRARY_PATH"] = str(SWIFTSHADER.parent)  # which has Vulkan's loader too
    done = run(f"--backend=onnxruntime:plugin={WEBGPU}", *(f"--case={case}" for case in outcomes), env=software)
    assert {verdict["id"]: verdict["outcome"] for verdict in done.verdicts} == outcomes
    (backend,) = done.provenance["backends"]
    assert (backend["device"].startswith("the WebGpu provider ("), backend["driver"][:8]) == (True, "plug-in ")
    assert any("webgpu" in name for name in backend["code"])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"plugin": "missing/libep.so"}, "there is no such file"),
        ({"plugin": "no_such_module"}, "no module that can be imported"),
        ({"plugin": "json"}, "has no `get_library_path`"),
        ({"plugin": __file__}, "cannot load test_onnxruntime_plugins.py as a plug-in"),
        ({"device": "gpu"}, "name that with `plugin=`"),
    ],
)
def test_what_is_no_plugin_is_named(options, words):
    with pytest.raises(Unavailable, match=words):
        registry.create("onnxruntime", options)
    assert registry.may_start_unasked("onnxruntime", options) == ("plugin" not in options)


def runtime_with(*added):
    """A stand-in for onnxruntime, in which a library adds devices, each given by its provider and its type."""

    def device(name, kind):
        hardware = SimpleNamespace(type=SimpleNamespace(name=kind), vendor="Acme", device_id=0, metadata={})
        return SimpleNamespace(ep_name=f"{name}ExecutionProvider", ep_metadata={}, device=hardware)

    devices = [device("CPU", "CPU")]
    return SimpleNamespace(
        get_ep_devices=devices.copy,
        register_execution_provider_library=lambda *_: devices.extend(device(*each) for each in added),
    )


def test_a_plugin_with_no_device_does_not_get_the_cpus(write):
    with pytest.raises(Unavailable, match="lists no device"):
        plugin_device(runtime_with(("CPU", "NPU")), str(write("ep.so", "")), "", "")


def test_one_of_several_devices_has_to_be_chosen(write):
    ort, library = runtime_with(("Acme", "CPU"), ("Acme", "NPU"), ("Other", "NPU")), str(write("ep.so", ""))
    for provider, device, position in (("acme", "npu", 2), ("", "2", 3), ("OtherExecutionProvider", "", 3)):
        assert plugin_device(ort, library, provider, device) is ort.get_ep_devices()[position]
    for device in ("", "npu", "gpu"):
        with pytest.raises(Unavailable, match=r"device=1 is the Acme provider \(Acme NPU\)"):
            plugin_device(ort, library, "", device)
    with pytest.raises(UnknownName, match=r"'cpu', \['Acme', 'Other'"):
        plugin_device(ort, library, "cpu", "")
