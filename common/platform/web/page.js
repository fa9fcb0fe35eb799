// The JavaScript half of page.cpp, in Emscripten's library format.
mergeInto(LibraryManager.library, {
  page_call: function (name, text, bytes, size) {
    var answer = Module.host[UTF8ToString(name)](
      UTF8ToString(text),
      HEAPU8.subarray(bytes, bytes + size)
    );
    if (typeof answer !== "string") return 0;
    var encoded = new TextEncoder().encode(answer + "\0");
    var address = _malloc(encoded.length);
    HEAPU8.set(encoded, address);
    return address;
  },
  page_numbers: function (name, argument, into, room) {
    var answer = Module.host[UTF8ToString(name)](argument);
    if (answer === undefined) return 0;
    HEAPF64.set([].concat(answer).slice(0, room), into >> 3);
    return 1;
  },
});
