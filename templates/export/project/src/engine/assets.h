// Reads the pictures and the font in assets/. Each is read once, when it is first drawn.
#pragma once

#include <string>

// A picture on the graphics card.
struct Texture {
  unsigned id = 0;
  int width = 0;
  int height = 0;
};

// In pixels of the screen.
struct Letter {
  Texture texture;
  int left = 0;
  int top = 0;
  double advance = 0;  // how far on the next letter starts
};

// Uses the assets/ beside the program if there is one, and otherwise this project's.
void find_assets(const char* program);

const Texture& load_picture(const std::string& file);
const Letter& load_letter(int character, int pixels);
