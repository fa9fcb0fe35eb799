#include "chapters/catalog.h"
#include "common/app/cli/command_line.h"

int main(int argc, char** argv) {
  return shmup::app::run_program(shmup::catalog(), argc, argv);
}
