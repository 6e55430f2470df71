// Says so if the browser is too old, where the client would leave a blank page. It is a classic
// script in old syntax, so that any browser can run it.

/* eslint-disable no-var */
(function () {
  // A module of one function that gives a 128-bit vector: the engine needs those.
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  var root = document.documentElement;

  function isRecent() {
    var needsEngine = root.getAttribute("data-host") === "phone";
    return (
      CSS.supports("selector(:has(&))") &&
      CSS.supports("color", "light-dark(red, red)") &&
      (!needsEngine || WebAssembly.validate(new Uint8Array(SIMD)))
    );
  }

  try {
    if (isRecent()) return;
  } catch (missing) {
    console.warn(missing);
  }
  root.setAttribute("data-too-old", "yes");
  var message = document.getElementById("too-old");
  if (message) message.removeAttribute("hidden");
})();
