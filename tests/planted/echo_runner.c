/* A runner on opconform.h whose outputs are its inputs. The model's first word chooses what else it does.
 * With an argument, it has only that many bytes of memory, which begin at an odd address. */
#include <stdio.h>
#include <string.h>

#include "opconform.h"

static int held; /* models that have arrived, and are not yet released */

static int model_is(oc_runner *r, const char *word) { return !strncmp(r->model.data, word, strlen(word)); }

static int load(oc_runner *r) {
    size_t i;
    if (held++) abort();
    puts("chatter");
    fflush(stdout);
    for (i = 0; i < r->file_count; i++) fprintf(stderr, "%s holds %s\n", r->files[i].name, r->files[i].content.data);
    return model_is(r, "decline") ? oc_fail(r, OC_UNSUPPORTED, "acme::NoKernel", r->model.data) : OC_OK;
}

static int compile(oc_runner *r) {
    if (model_is(r, "silent")) return -1;
    if (!(r->user = oc_alloc(r, 1, 8))) return OC_NOT_RUN;
    memcpy(r->user, "compiled", 8);
    return OC_OK;
}

static int copy(oc_runner *r, const oc_value *from, oc_value *to) {
    size_t i;
    int result = OC_OK;
    if (from->kind == OC_SEQUENCE || from->kind == OC_MAP) {
        result = from->kind == OC_MAP ? oc_new_map(r, to) : oc_new_sequence(r, to, from->count);
        to->type = from->type;
        for (i = 0; i < from->count && !result; i++) result = copy(r, &from->items[i], &to->items[i]);
    } else if (from->kind == OC_TENSOR && !(result = oc_new_tensor(r, to, from->type, from->rank, from->shape))) {
        if ((uintptr_t)from->data % OC_ALIGNMENT || to->size != from->size) abort();
        if (from->type == OC_STRING) memcpy(to->strings, from->strings, from->count * sizeof(oc_bytes));
        else memcpy(to->data, from->data, from->size);
    }
    return result;
}

static int call(oc_runner *r, const oc_input *inputs, size_t count, oc_value *outputs) {
    const int64_t negative[] = {2, -1};
    size_t i;
    int result = OC_OK;
    if (memcmp(r->user, "compiled", 8)) abort();
    while (model_is(r, "hang")) sleep(1);
    if (model_is(r, "negative")) return oc_new_tensor(r, outputs, OC_FLOAT32, 2, negative);
    for (i = 0; i < count && i < r->output_count && !result; i++) result = copy(r, &inputs[i].value, &outputs[i]);
    return result;
}

static void release(oc_runner *r) {
    (void)r;
    if (--held) abort();
}

int main(int argc, char **argv) {
    oc_runner runner = {
        .name = "echo", .version = "1.0", .load = load, .compile = compile, .call = call, .release = release};
    char *memory = NULL;
    int status;
    if (argc > 1) {
        runner.memory_size = (size_t)atoi(argv[1]);
        memory = malloc(runner.memory_size + 1);
        runner.memory = memory + 1;
    }
    status = oc_serve_stdio(&runner);
    free(memory);
    return held ? 3 : status;
}
