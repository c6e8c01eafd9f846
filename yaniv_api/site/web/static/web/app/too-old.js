// Tells a browser that cannot run the pages so. It is no module, and ES5, for any browser to read.

(function () {
  // Between them: Safari 16, Chrome 111 and Firefox 121, as the message and the docs say.
  var styles = "selector(:has(a)) and (width: 1cqw) and (height: 1dvh) and (color: oklch(0 0 0))";
  if ("with" in [] && "timeout" in AbortSignal && CSS.supports(styles)) return;

  var page = document.documentElement;
  page.className = "too-old";

  var wished = (navigator.languages || [navigator.language]).slice();
  try {
    wished.unshift(JSON.parse(localStorage.getItem("yaniv:language") || "").value);
  } catch (_) {
    // None was chosen.
  }
  var known = /(?:^|,)(en|ja|he)\b/.exec(wished.join());
  page.lang = known ? known[1] : "en";
  page.dir = page.lang === "he" ? "rtl" : "ltr";

  var request = new XMLHttpRequest();
  /** @param {string} tag @param {string} key */
  function say(tag, key) {
    var element = document.createElement(tag);
    element.textContent = JSON.parse(request.responseText)[key.split(".")[1]];
    document.body.appendChild(element);
  }
  request.onload = function () {
    document.body.textContent = "";
    say("h1", "core.too_old_title");
    say("p", "core.too_old");
  };
  request.open("GET", page.getAttribute("data-messages") + page.lang + ".json");
  request.send();
})();
