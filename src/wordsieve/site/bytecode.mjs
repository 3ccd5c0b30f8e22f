// Turns the .py files under FOLDER/python into bytecode, with the Python that will run them.
import { join } from "node:path";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const folder = argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide", "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/python", join(folder, "python"));
pyodide.runPython(`
import pathlib, py_compile

for path in sorted(pathlib.Path("/python").rglob("*.py")):
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    optimize = 0 if path.parts[3] in ("wordsieve", "_pyodide", "pyodide") else 2  # drops docstrings
    py_compile.compile(path, f"{path}c", "/".join(path.parts[3:]), True, optimize, mode)
    path.unlink()
`);
