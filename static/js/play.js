// Served as one file: fleetsearch/static_files.py joins these when it collects them. None may export.
import "./morph.js";
import "./presses.js";
import "./keys.js";
import "./game.js";
import "./rhythm.js";
import "./drag.js";
import "./menu.js";
import "./pencil.js";
