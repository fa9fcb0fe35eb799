// What the runner knows of the game. around_game.cpp and pictures.cpp fill it in.
#pragma once

#include <vector>

namespace runner {

struct Game {
  const char* title;
  void (*start)();
  void (*update)();
  void (*draw)();
};

struct Picture {
  const char* file = "";
  double size = 0;
  int cells = 1;
  std::vector<int> durations_ms = {};
};

extern const Game the_game;
extern const std::vector<Picture> pictures;

}  // namespace runner
