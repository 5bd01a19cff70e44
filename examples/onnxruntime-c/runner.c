/* A runner on onnxruntime's C API: runner LIBRARY [KEY=VALUE]...
 * LIBRARY is the path of libonnxruntime.so, and each pair is an entry for the sessions' configuration. */
#define _XOPEN_SOURCE 700
#include <dlfcn.h>
#include <ftw.h>
#include <limits.h>
#include <locale.h>
#include <sys/stat.h>

#include "onnxruntime_c_api.h"
#include "opconform.h"

#define API_VERSION 15 /* the oldest that has all the functions below */
#define TRY(step) do { int result_ = (step); if (result_ != OC_OK) return result_; } while (0)

static char **arguments;
static const OrtApi *ort;
static OrtEnv *environment;
static OrtAllocator *allocator;
static OrtSessionOptions *options;
static OrtSession *session;

/* ---- Failures ---- */

/* Whether the message is about a locale that this machine really lacks, which is no fault of the runtime. */
static int is_locale_missing(const char *message) {
    const char *words = strstr(message, "Failed to construct locale with name:");
    char name[64];
    locale_t found;
    if (!words || sscanf(strchr(words, ':'), ":%63[^:]", name) != 1) return 0;
    if ((found = newlocale(LC_CTYPE_MASK, name, (locale_t)0))) freelocale(found);
    return !found;
}

/* An operator of com.microsoft is one that the optimiser has put there, so to lack its kernel is no refusal. */
static int is_kernel_missing(const char *message) {
    if (strstr(message, "Failed to find kernel for com.microsoft")) return 0;
    return strstr(message, "Failed to find kernel for ") || strstr(message, "Could not find an implementation");
}

/* Reports a status in the words of onnxruntime's Python binding. A refusals file picks out the rarer refusals. */
static int check(oc_runner *r, OrtStatus *status) {
    static const char *const names[][2] = {
        {"Ok", "SUCCESS"},
        {"Fail", "FAIL"},
        {"InvalidArgument", "INVALID_ARGUMENT"},
        {"NoSuchFile", "NO_SUCHFILE"},
        {"NoModel", "NO_MODEL"},
        {"EngineError", "ENGINE_ERROR"},
        {"RuntimeException", "RUNTIME_EXCEPTION"},
        {"InvalidProtobuf", "INVALID_PROTOBUF"},
        {"ModelLoaded", "MODEL_LOADED"},
        {"NotImplemented", "NOT_IMPLEMENTED"},
        {"InvalidGraph", "INVALID_GRAPH"},
    };
    char message[OC_MESSAGE_SIZE];
    const char *const *name;
    unsigned code;
    if (!status) return OC_OK;
    code = (unsigned)ort->GetErrorCode(status);
    name = names[code < sizeof names / sizeof *names ? code : (unsigned)ORT_FAIL];
    snprintf(message, sizeof message, "[ONNXRuntimeError] : %u : %s : %s", code, name[1], ort->GetErrorMessage(status));
    ort->ReleaseStatus(status);
    if (code == ORT_NOT_IMPLEMENTED && is_kernel_missing(message)) return oc_fail(r, OC_UNSUPPORTED, name[0], message);
    return oc_fail(r, is_locale_missing(message) ? OC_NOT_RUN : OC_ERROR, name[0], message);
}

/* ---- Values into onnxruntime. Whoever asks for one releases it, even after a failure. ---- */

/* The C API numbers its types as ONNX does, but for float8e8m0, uint2 and int2, which it added in another order. */
static ONNXTensorElementDataType ort_type(int type) {
    return (ONNXTensorElementDataType)(type == 24 ? 26 : type == 25 || type == 26 ? type - 1 : type);
}

static int onnx_type(ONNXTensorElementDataType ort_code) {
    int type = (int)ort_code;
    return type == 26 ? 24 : type == 24 || type == 25 ? type + 1 : type;
}

static int make_tensor(oc_runner *r, const oc_value *value, OrtValue **made) {
    size_t i;
    void *data;
    char *text;
    TRY(check(r, ort->CreateTensorAsOrtValue(allocator, value->shape, value->rank, ort_type(value->type), made)));
    if (value->size) {
        TRY(check(r, ort->GetTensorMutableData(*made, &data)));
        memcpy(data, value->data, value->size);
    }
    for (i = 0; value->type == OC_STRING && i < value->count; i++) { /* FillStringTensor would stop at a zero byte */
        TRY(check(r, ort->GetResizedStringTensorElementBuffer(*made, i, value->strings[i].size, &text)));
        memcpy(text, value->strings[i].data, value->strings[i].size);
    }
    return OC_OK;
}

/* CreateValue wants at least one item, so a model of one SequenceEmpty node makes an empty sequence. */
static int make_empty_sequence(oc_runner *r, int type, OrtValue **made) {
    char model[] = "\x08\x06" "\x42\x02\x10\x0b"              /* IR version 6, and opset 11 */
                   "\x3a\x2a" "\x12\x01" "g" "\x62\x03\x0a\x01" "y" /* a graph g, with the output y */
                   "\x0a\x20" "\x12\x01" "y" "\x22\x0d" "SequenceEmpty"
                   "\x2a\x0c" "\x0a\x05" "dtype" "\xa0\x01\x02" "\x18?"; /* an int attribute, whose value is last */
    const char *output = "y";
    OrtSession *maker = NULL;
    int result;
    model[sizeof model - 2] = (char)type;
    result = check(r, ort->CreateSessionFromArray(environment, model, sizeof model - 1, options, &maker));
    if (result == OC_OK) result = check(r, ort->Run(maker, NULL, NULL, NULL, 0, &output, 1, made));
    ort->ReleaseSession(maker);
    if (result == OC_OK) return OC_OK;
    return oc_fail(r, OC_NOT_RUN, NULL, "neither the C API nor SequenceEmpty makes an empty sequence of this type");
}

static OrtValue **new_values(oc_runner *r, size_t count) {
    OrtValue **values = oc_alloc(r, count, sizeof *values);
    return values ? memset(values, 0, count * sizeof *values) : NULL;
}

static void release_values(OrtValue **values, size_t count) {
    while (count--) ort->ReleaseValue(values[count]);
}

static int make_value(oc_runner *r, const oc_value *value, OrtValue **made) {
    OrtValue **items;
    size_t i;
    int result = OC_OK;
    enum ONNXType kind = value->kind == OC_MAP ? ONNX_TYPE_MAP : ONNX_TYPE_SEQUENCE;
    if (value->kind == OC_TENSOR) return make_tensor(r, value, made);
    if (!value->count) return make_empty_sequence(r, value->type, made);
    if (!(items = new_values(r, value->count))) return OC_NOT_RUN;
    for (i = 0; i < value->count && result == OC_OK; i++) result = make_value(r, &value->items[i], &items[i]);
    if (result == OC_OK)
        result = check(r, ort->CreateValue((const OrtValue *const *)items, value->count, kind, made));
    release_values(items, value->count);
    return result;
}

/* ---- Values out of onnxruntime ---- */

static int copy_strings(oc_runner *r, const OrtValue *tensor, oc_value *copy) {
    size_t size, i, *starts;
    char *text;
    TRY(check(r, ort->GetStringTensorDataLength(tensor, &size)));
    if (!(text = oc_alloc(r, size, 1)) || !(starts = oc_alloc(r, copy->count + 1, sizeof *starts))) return OC_NOT_RUN;
    TRY(check(r, ort->GetStringTensorContent(tensor, text, size, starts, copy->count)));
    starts[copy->count] = size;
    for (i = 0; i < copy->count; i++) copy->strings[i] = (oc_bytes){text + starts[i], starts[i + 1] - starts[i]};
    return OC_OK;
}

static int copy_tensor(oc_runner *r, OrtValue *tensor, const OrtTensorTypeAndShapeInfo *info, oc_value *copy) {
    ONNXTensorElementDataType type;
    size_t rank;
    int64_t *shape;
    void *data;
    TRY(check(r, ort->GetTensorElementType(info, &type)));
    TRY(check(r, ort->GetDimensionsCount(info, &rank)));
    if (!(shape = oc_alloc(r, rank, sizeof *shape))) return OC_NOT_RUN;
    TRY(check(r, ort->GetDimensions(info, shape, rank)));
    TRY(oc_new_tensor(r, copy, onnx_type(type), rank, shape));
    if (!copy->count) return OC_OK;
    if (copy->type == OC_STRING) return copy_strings(r, tensor, copy);
    TRY(check(r, ort->GetTensorMutableData(tensor, &data)));
    memcpy(copy->data, data, copy->size);
    return OC_OK;
}

static int copy_value(oc_runner *r, OrtValue *value, oc_value *copy) {
    enum ONNXType kind;
    size_t count, i;
    int has_value = 0, result = OC_OK;
    if (value) TRY(check(r, ort->HasValue(value, &has_value)));
    if (!has_value) return OC_OK; /* an empty optional, which is what `copy` already is */
    TRY(check(r, ort->GetValueType(value, &kind)));
    if (kind != ONNX_TYPE_SEQUENCE && kind != ONNX_TYPE_MAP) {
        OrtTensorTypeAndShapeInfo *info;
        TRY(check(r, ort->GetTensorTypeAndShape(value, &info)));
        result = copy_tensor(r, value, info, copy);
        ort->ReleaseTensorTypeAndShapeInfo(info);
        return result;
    }
    TRY(check(r, ort->GetValueCount(value, &count)));
    TRY(kind == ONNX_TYPE_MAP ? oc_new_map(r, copy) : oc_new_sequence(r, copy, count));
    for (i = 0; i < count && result == OC_OK; i++) {
        OrtValue *item;
        TRY(check(r, ort->GetValue(value, (int)i, allocator, &item)));
        result = copy_value(r, item, &copy->items[i]);
        ort->ReleaseValue(item);
    }
    return result;
}

/* ---- A model with external data, which onnxruntime opens by its path ---- */

/* Writes a file under the folder, and leaves its path in `path`. */
static int save(oc_runner *r, const char *folder, const char *name, oc_bytes content, char path[PATH_MAX]) {
    FILE *file;
    char *slash;
    int is_written;
    if (snprintf(path, PATH_MAX, "%s/%s", folder, name) >= PATH_MAX)
        return oc_fail(r, OC_NOT_RUN, NULL, "the path of the external data is too long");
    for (slash = path + strlen(folder); (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = 0;
        mkdir(path, 0700); /* if it fails, so does fopen */
    }
    is_written = (file = fopen(path, "wb")) && fwrite(content.data, 1, content.size, file) == content.size;
    if ((file && fclose(file)) || !is_written) return oc_fail(r, OC_NOT_RUN, NULL, "cannot write a file under TMPDIR");
    return OC_OK;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    return remove(path);
}

static int open_from_files(oc_runner *r) {
    char folder[PATH_MAX], path[PATH_MAX];
    size_t i;
    int result = OC_OK;
    snprintf(folder, sizeof folder, "%s/opconform-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    if (!mkdtemp(folder)) return oc_fail(r, OC_NOT_RUN, NULL, "cannot make a folder under TMPDIR");
    for (i = 0; i < r->file_count && result == OC_OK; i++)
        result = save(r, folder, r->files[i].name, r->files[i].content, path);
    if (result == OC_OK) result = save(r, folder, strrchr(folder, '/') + 1, r->model, path); /* a name no file has */
    if (result == OC_OK) result = check(r, ort->CreateSession(environment, path, options, &session));
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS); /* the session has read or mapped all that it needs */
    return result;
}

/* ---- The callbacks ---- */

static int configure(oc_runner *r) {
    char **pair;
    TRY(check(r, ort->CreateSessionOptions(&options)));
    if (!r->optimize) TRY(check(r, ort->SetSessionGraphOptimizationLevel(options, ORT_DISABLE_ALL)));
    /* Threads rest between calls, and a fused DequantizeLinear and MatMul does not compute in int8. */
    TRY(check(r, ort->AddSessionConfigEntry(options, "session.force_spinning_stop", "1")));
    TRY(check(r, ort->AddSessionConfigEntry(options, "session.qdq_matmulnbits_accuracy_level", "1")));
    for (pair = arguments + 2; *pair; pair++) {
        char *equals = strchr(*pair, '=');
        if (!equals) return oc_fail(r, OC_ERROR, NULL, "after the library, each argument is KEY=VALUE");
        *equals = 0;
        TRY(check(r, ort->AddSessionConfigEntry(options, *pair, equals + 1)));
    }
    return OC_OK;
}

static int start(oc_runner *r) {
    static char build[1024];
    const OrtApiBase *(*get_base)(void);
    void *library;
    setenv("ORT_DISABLE_TELEMETRY", "1", 0); /* or the official builds report every session to Microsoft */
    if (!(library = dlopen(arguments[1], RTLD_NOW)) || !(*(void **)&get_base = dlsym(library, "OrtGetApiBase")))
        return oc_fail(r, OC_ERROR, NULL, dlerror());
    if (!(ort = get_base()->GetApi(API_VERSION)))
        return oc_fail(r, OC_ERROR, NULL, "it needs onnxruntime 1.15 or newer");
    snprintf(build, sizeof build, "%s; runner built on %s at %s", ort->GetBuildInfoString(), __DATE__, __TIME__);
    r->version = get_base()->GetVersionString();
    r->build = build;
    TRY(check(r, ort->CreateEnv(ORT_LOGGING_LEVEL_WARNING, "opconform", &environment)));
    TRY(check(r, ort->DisableTelemetryEvents(environment)));
    TRY(check(r, ort->GetAllocatorWithDefaultOptions(&allocator)));
    return configure(r);
}

static int compile(oc_runner *r) {
    if (r->file_count) return open_from_files(r);
    return check(r, ort->CreateSessionFromArray(environment, r->model.data, r->model.size, options, &session));
}

static int call(oc_runner *r, const oc_input *inputs, size_t input_count, oc_value *outputs) {
    const char **names = oc_alloc(r, input_count, sizeof *names);
    OrtValue **feeds = new_values(r, input_count), **results = new_values(r, r->output_count);
    size_t fed = 0, i;
    int result = OC_OK;
    if (!names || !feeds || !results) return OC_NOT_RUN;
    for (i = 0; i < input_count && result == OC_OK; i++) {
        if (inputs[i].value.kind == OC_NOTHING) continue; /* an empty optional is given by leaving it out */
        names[fed] = inputs[i].name;
        result = make_value(r, &inputs[i].value, &feeds[fed++]);
    }
    if (result == OC_OK)
        result = check(r, ort->Run(session, NULL, names, (const OrtValue *const *)feeds, fed, r->output_names,
                                   r->output_count, results));
    for (i = 0; i < r->output_count && result == OC_OK; i++) result = copy_value(r, results[i], &outputs[i]);
    release_values(feeds, fed);
    release_values(results, r->output_count);
    return result;
}

static void release(oc_runner *r) {
    (void)r;
    ort->ReleaseSession(session);
    session = NULL;
}

int main(int argc, char **argv) {
    static oc_runner runner = {
        .name = "onnxruntime",
        .device = "CPU",
        .features = OC_OBEYS_OPTIMIZE | OC_OVERRIDES_INITIALIZERS | OC_EXTERNAL_DATA | OC_TAKES_MAPS,
        .start = start,
        .compile = compile,
        .call = call,
        .release = release,
    };
    int status;
    if (argc < 2) {
        fprintf(stderr, "usage: %s LIBRARY [KEY=VALUE]...\n", argv[0]);
        return 2;
    }
    arguments = argv;
    status = oc_serve_stdio(&runner);
    if (options) ort->ReleaseSessionOptions(options);
    if (environment) ort->ReleaseEnv(environment);
    return status;
}
