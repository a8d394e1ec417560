/* What Python sees: the class Node, and TABLE_VERSION. */
#include "speedups.h"

typedef struct {
    PyObject *dumps;
} State;

static bool takes_two(Py_ssize_t count)
{
    return count == 2 || PyErr_Format(PyExc_TypeError, "expected 2 arguments, got %zd", count);
}

static PyObject *or_none(PyObject *result)
{
    return result || PyErr_Occurred() ? result : Py_NewRef(Py_None);
}

static PyObject *node_read(PyObject *node, PyObject *const *args, Py_ssize_t count)
{
    return takes_two(count) ? or_none(read_value((Node *)node, args[0], args[1], 0)) : NULL;
}

static PyObject *node_write(PyObject *node, PyObject *const *args, Py_ssize_t count)
{
    State *state = PyType_GetModuleState(Py_TYPE(node));
    if (!state || !takes_two(count))
        return NULL;
    return or_none(write_frame((Node *)node, args[0], args[1], state->dumps));
}

#define FAST(function) (PyCFunction)(void (*)(void))(function), METH_FASTCALL

static PyMethodDef NODE_METHODS[] = {
    {"read", FAST(node_read), "read(json, context): the model, or None if it is not plain."},
    {"write", FAST(node_write), "write(model, context): the bytes, or None if it is not plain."},
    {0},
};

static PyType_Slot NODE_SLOTS[] = {
    {Py_tp_doc, "Node(kind, *arguments): what may stand at one place of a frame."},
    {Py_tp_new, node_new},
    {Py_tp_traverse, node_traverse},
    {Py_tp_clear, node_clear},
    {Py_tp_dealloc, node_dealloc},
    {Py_tp_methods, NODE_METHODS},
    {0},
};

static PyType_Spec NODE = {
    .name = "mcp_codec_speedups.Node",
    .basicsize = sizeof(Node),
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_IMMUTABLETYPE,
    .slots = NODE_SLOTS,
};

static int module_exec(PyObject *module)
{
    State *state = PyModule_GetState(module);
    PyObject *json = PyImport_ImportModule("msgspec.json");
    state->dumps = json ? PyObject_GetAttrString(json, "encode") : NULL;
    PyObject *node = state->dumps ? PyType_FromModuleAndSpec(module, &NODE, NULL) : NULL;
    bool added = node && !PyModule_AddType(module, (PyTypeObject *)node) &&
                 !PyModule_AddIntMacro(module, TABLE_VERSION);
    Py_XDECREF(json);
    Py_XDECREF(node);
    return added ? 0 : -1;
}

static void module_free(void *module)
{
    Py_CLEAR(((State *)PyModule_GetState(module))->dumps);
}

static PyModuleDef_Slot MODULE_SLOTS[] = {{Py_mod_exec, module_exec}, {0}};

static PyModuleDef MODULE = {
    PyModuleDef_HEAD_INIT,
    .m_name = "mcp_codec_speedups",
    .m_doc = "The accelerator of mcp-codec, which is its only caller.",
    .m_size = sizeof(State),
    .m_slots = MODULE_SLOTS,
    .m_free = module_free,
};

PyMODINIT_FUNC PyInit_mcp_codec_speedups(void)
{
    return PyModuleDef_Init(&MODULE);
}
