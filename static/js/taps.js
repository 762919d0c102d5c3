// On every page, so that no tap is misread or wrongly answered. Served as one file, as play.js is.
import "./shields.js";
import "./answers.js";
import "./focus.js";
