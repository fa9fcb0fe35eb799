// The program in a browser: a link takes the place of the command line, and web/start.js the place
// of the main loop.
#include <exception>
#include <optional>
#include <utility>

#include "chapters/catalog.h"
#include "common/app/shell/app.h"
#include "common/app/tools/scene_link/scene_link.h"
#include "common/platform/files/files.h"
#include "common/platform/web/page.h"
#include "web/games/studio_address.h"
#include "web/page_view.h"
#include "web/visit_note.h"

namespace shmup::web {
namespace {

namespace page = platform::page;

// A link's fields are the command line's options, without the dashes.
Message in_a_links_words(Message cause) {
  if (cause.details.empty()) return cause;
  std::string& subject = cause.details.front();
  if (subject == "--step" || subject == "--tick") subject.erase(0, 2);
  return cause;
}

app::Destination destination_of(const HistoryEntry& entry) {
  if (std::optional<app::Destination> in_studio = studio_destination(entry)) return *in_studio;
  return with_note(catalog(), app::read_scene_link(catalog(), entry.query).where, entry.note);
}

struct Program {
  platform::Window window{{}};
  progress::Store store{platform::data_folder()};
  app::App app{catalog(), window, store, usual_language()};
  PageView view{app};
  bool started = false;

  Program() {
    if (const studio::Game* const game = game_of_this_page()) app.receive(*game);
    if (page::number("prefersLessMotion") != 0) {
      store.progress().preferences.emplace("reduced_motion", "on");
    }
  }

  lesson::Language usual_language() { return app::usual_language(store.progress().language); }

  void follow_address() {
    const std::string note = page::call("visitNote");
    // Back must not undo a choice of language. Even a bad link's message is in the one it asks for.
    if (!std::exchange(started, true) || note.empty())
      app.set_language(
          lesson::language_from(page::call("linkLanguage")).value_or(usual_language()));
    try {
      app::Destination where = destination_of({page::call("query"), note});
      where.resume = true;
      app.go_to(where);
    } catch (const BadInput& refused) {
      app.go_to({.resume = true});
      app.ui().notices.tell(ui::Topic::place,
                            {"link.bad", {}, {in_a_links_words(refused.message)}});
    }
    view.arrived_by_address();
  }

  bool run_frame() {
    if (!app.frame()) return false;
    view.update(usual_language());
    return true;
  }

  // The store saves only once enough time has passed since its last try.
  void save_now() {
    if (app::ChapterScreen* screen = app.chapter_screen()) screen->keep_run();
    app.shelf().save_now();
    for (const double seconds_ahead : {1, 2}) store.keep(window.now() + seconds_ahead);
  }
};

Program& the_program() {
  static Program program;
  return program;
}

// JavaScript cannot read a C++ exception, so the page is told the cause in words.
template <class Work>
void with_program(const Work& work) {
  std::string cause;
  try {
    return work(the_program());
  } catch (const std::exception& error) {
    cause = error.what();
  }
  page::call("fail", cause);
}

}  // namespace

extern "C" {

void follow_address() {
  with_program([](Program& program) { program.follow_address(); });
}

bool run_frame() {
  bool drew = false;
  with_program([&](Program& program) { drew = program.run_frame(); });
  return drew;
}

bool has_input() {
  bool waiting = false;
  with_program([&](Program& program) { waiting = program.window.has_events(); });
  return waiting;
}

void save_now() {
  with_program([](Program& program) { program.save_now(); });
}

const char* describe() {
  static std::string text;
  with_program([](Program& program) { text = program.view.description(); });
  return text.c_str();
}
}

}  // namespace shmup::web
