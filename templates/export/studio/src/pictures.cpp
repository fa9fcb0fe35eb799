// The pictures in assets/, in the order of their numbers in sprites.h.
#include "runner/game.h"

// The file, the size of a cell in the world, and the number of cells. A list after those gives
// each cell a time of its own, in ms.
const std::vector<runner::Picture> runner::pictures = {
    // @pictures@
};
