// Opens the sheets that arrive, and carries out what the sprite dialog asks.
#include <algorithm>
#include <utility>

#include "common/app/dialogs/file_picker.h"
#include "common/app/tools/sprites/arrivals.h"
#include "common/app/tools/sprites/sprite_dialog.h"
#include "common/app/tools/sprites/worn_part.h"
#include "common/sprites/job/job.h"
#include "common/text/text.h"

namespace shmup::app {
namespace {

namespace fs = std::filesystem;

constexpr double seconds_between_looks = 0.2;

// What a job has made for the dialog: a preview, or the reason why not.
struct Shown {
  fs::path file;
  std::unique_ptr<SpritePreview> preview;
  std::optional<platform::FileWatch> watch;  // if the files were read
  std::optional<Message> refusal;
  std::vector<std::string> passed_over;  // files that came with it, and are no part of it
};

// With no `sheet` it reads one. A `fresh` choice has not been adjusted yet.
Shown make_shown(sprites::Reader& reader, std::shared_ptr<const sprites::Sheet> sheet,
                 sprites::Choice choice, bool fresh) {
  Shown shown = {choice.file};
  try {
    if (sheet) {
      sprites::check_grid(*sheet, choice);
    } else {
      shown.watch.emplace(reader.files_of(choice.file));
      sheet = reader.read(choice.file);
    }
    if (fresh) sprites::choose_first_sprite(*sheet, choice);
    shown.preview = std::make_unique<SpritePreview>(std::move(sheet), std::move(choice));
  } catch (const BadInput& refused) {
    shown.refusal = refused.message;
  }
  return shown;
}

// A file that is in use comes back with its settings.
Shown open_arrivals(sprites::Reader& reader, Arrivals arrivals,
                    const std::vector<sprites::Choice>& in_use) {
  for (const sprites::Choice& known : in_use) {
    if (!platform::in_browser()) break;
    for (const fs::path& file : reader.files_of(known.file)) arrivals.earlier.push_back(file);
  }
  std::error_code ignored;
  const fs::path file = fs::absolute(file_to_open(arrivals, reader), ignored);
  const auto known = std::find_if(in_use.begin(), in_use.end(), [&](const sprites::Choice& used) {
    return are_namesakes(used.file, file);
  });
  sprites::Choice choice = known != in_use.end() ? *known : sprites::Choice();
  choice.file = file;
  Shown shown = make_shown(reader, nullptr, choice, known == in_use.end());
  if (shown.preview) shown.passed_over = names_besides(reader.files_of(file), arrivals.files);
  return shown;
}

// Each tag becomes a sprite of its own, unless the game has that name already.
void add_every_tag(GameScreen& game, const sprites::Sheet& sheet, sprites::Choice choice) {
  for (std::size_t tag = 0; tag < sheet.tags.size(); ++tag) {
    sprites::choose_tag(sheet, tag, choice);
    const std::string stem = studio::as_sprite_name(sheet.tags[tag].name).substr(0, 26);
    std::string name = studio::as_sprite_name(stem);
    for (int number = 2; game.game().art.contains(name); ++number)
      name = studio::as_sprite_name(stem + "_" + std::to_string(number));
    game.add_art(name, std::make_shared<const sprites::Art>(sprites::make_art(sheet, choice)));
  }
}

class SpriteTool final : public Tool {
 public:
  ui::Topic topic() const override { return ui::Topic::sprites; }

  std::vector<MenuEntry> entries(const ToolContext&) override {
    return {{"sprite.menu", [this](ToolContext& context) { open_from_menu(context); }}};
  }

  bool take_file(ToolContext&, const fs::path& path) override {
    if (!sprites::is_meant_as_sheet(path)) return false;
    arrivals_.files.push_back(path);
    return true;
  }

  // Every change to a texture is made here, between frames.
  bool keep(ToolContext& context) override {
    const SpriteWish wish = std::exchange(wish_, {});
    const bool due = context.window.now() >= next_look_ || wish.use || wish.built_in;
    if (due) next_look_ = context.window.now() + seconds_between_looks;
    changed_ = false;
    grant(context, wish);
    for (WornPart& part : worn_) {
      if (due && part.look(context)) changed_ = true;
      if (part.finish(context)) changed_ = true;
    }
    if (!job_.busy()) start_next_job(context, due);
    if (std::optional<Shown> shown = job_.take()) finish_job(context, std::move(*shown));
    if (opening() && !dialog_) open_dialog(context);
    // A new texture may take an old one's name, and so pass for unchanged.
    if (changed_) context.window.redraw_everything();
    return changed_;
  }

  void draw(ToolContext& context) override {
    if (picker_) {
      if (const auto picked = draw_picker(context.ui, picker_)) arrivals_.files.push_back(*picked);
    } else if (dialog_) {
      // A frame that is laid out twice has its input only the first time.
      const SpriteWish wish = dialog_->draw(
          context.ui, {opening() ? nullptr : preview_.get(), wanted_, opening(), worn_,
                       context.game() != nullptr ? &context.game()->game() : nullptr});
      if (wish == SpriteWish()) return;
      wish_ = wish;
    } else {
      return;
    }
    context.ui.stay_awake(0.1);
  }

  bool modal() const override { return dialog_.has_value(); }

 private:
  enum class Purpose { open, reload, change, none };

  bool opening() const { return job_.busy() && purpose_ == Purpose::open; }

  void open_dialog(ToolContext& context) {
    if (!dialog_) dialog_.emplace(!context.ui.reduced_motion);
    picker_.reset();
    context.ui.set_typing_in("");
    // On a short screen, scrolling to the button would hide the preview and any doubt about it.
    const char* const use = context.game() != nullptr ? "sprite.game.add" : "sprite.use.enemy";
    context.ui.set_focus(preview_ ? use : "sprite.pick", false);
    changed_ = true;
  }

  void open_from_menu(ToolContext& context) {
    for (const WornPart& part : worn_) {
      if (context.game() == nullptr && !to_adjust_ && !part.unreadable())
        to_adjust_ = part.choice();
    }
    open_dialog(context);
  }

  // One atlas may dress both parts, and a browser has each drop of it as a new file.
  void adjust(sprites::Part part) {
    to_adjust_ = worn_[static_cast<std::size_t>(part)].choice();
    const bool new_drop = std::none_of(worn_.begin(), worn_.end(), [&](const WornPart& worn) {
      return worn.choice().value_or(sprites::Choice()).file == wanted_.file;
    });
    if (to_adjust_ && preview_ && new_drop && are_namesakes(to_adjust_->file, wanted_.file))
      to_adjust_->file = wanted_.file;
  }

  void grant(ToolContext& context, const SpriteWish& wish) {
    sprites::Preferences& preferences = context.store.progress().preferences;
    if (wish.built_in) {
      sprites::remember_choice(preferences, *wish.built_in, std::nullopt);
      context.ui.notices.try_again(topic());
    }
    if (wish.change) wanted_ = *wish.change;
    if (wish.use && preview_) sprites::remember_choice(preferences, *wish.use, wanted_);
    if (wish.adjust) adjust(*wish.adjust);
    if (wish.pick) {
      picker_.emplace(PickRequest{
          .title_key = "sprite.pick_title",
          .extensions = {".png", ".bmp", ".jpg", ".jpeg", ".gif", ".json", ".xml", ".atlas"}});
    }
    GameScreen* const game = preview_ && (wish.add_as || wish.add_all) ? context.game() : nullptr;
    if (game != nullptr) {
      if (wish.add_as) game->add_art(*wish.add_as, preview_->art());
      if (wish.add_all) add_every_tag(*game, *preview_->read(), wanted_);
      game->show_pictures();
      context.ui.set_typing_in("");
    }
    if (wish.close || wish.use || game != nullptr) {
      dialog_.reset();
      preview_.reset();
      to_adjust_.reset();
      arrivals_.last_atlas.reset();
      purpose_ = Purpose::none;
      context.ui.set_focus("");
      changed_ = true;
    }
  }

  void start_next_job(ToolContext& context, bool due) {
    const auto start = [&](Purpose purpose, std::function<Shown(sprites::Reader&)> work) {
      if (purpose == Purpose::open) context.ui.notices.try_again(topic());
      purpose_ = purpose;
      job_.start(std::move(work));
      changed_ = true;
    };
    if (!arrivals_.files.empty()) {
      std::vector<sprites::Choice> in_use;
      for (const WornPart& part : worn_) {
        if (const auto& choice = part.choice()) in_use.push_back(*choice);
      }
      start(Purpose::open, [arrivals = arrivals_, in_use](sprites::Reader& reader) {
        return open_arrivals(reader, arrivals, in_use);
      });
      arrivals_ = {.earlier = std::move(arrivals_.files)};
    } else if (const auto choice = std::exchange(to_adjust_, std::nullopt)) {
      start(Purpose::open, [choice = *choice](sprites::Reader& reader) {
        return make_shown(reader, nullptr, choice, false);
      });
    } else if (preview_ && due && watch_ && watch_->saved_again()) {
      start(Purpose::reload, [choice = wanted_](sprites::Reader& reader) {
        return make_shown(reader, nullptr, choice, false);
      });
    } else if (preview_ && wanted_ != preview_->choice()) {
      start(Purpose::change, [sheet = preview_->read(), choice = wanted_](sprites::Reader& reader) {
        return make_shown(reader, sheet, choice, false);
      });
    }
  }

  // After a refusal, what was on show stays.
  void finish_job(ToolContext& context, Shown shown) {
    if (purpose_ == Purpose::none) return;
    changed_ = true;
    if (purpose_ == Purpose::reload || (shown.watch && shown.preview))
      watch_ = std::move(shown.watch);
    if (shown.refusal) {
      if (preview_) wanted_ = preview_->choice();
      if (shown.refusal->key.starts_with("sheet.no_picture")) {
        arrivals_.last_atlas = shown.file;
        arrivals_.its_pictures.clear();
      }
      context.ui.notices.tell(topic(), purpose_ == Purpose::reload
                                           ? Message{"sprite.kept", {}, {*shown.refusal}}
                                           : *shown.refusal);
      return;
    }
    preview_ = std::move(shown.preview);
    if (purpose_ != Purpose::open) return context.ui.notices.try_again(topic());
    wanted_ = preview_->choice();
    if (!shown.passed_over.empty()) {
      context.ui.notices.tell(
          topic(),
          {"sprite.passed_over", {shown.file.filename().string(), join(shown.passed_over, ", ")}});
    }
    // On a desktop, a picture that is chosen after its atlas is wanted by itself.
    if (platform::in_browser()) {
      arrivals_.last_atlas = shown.file;
      arrivals_.its_pictures = preview_->read()->picture_files;
    }
    dialog_.reset();
    open_dialog(context);
  }

  WornParts worn_ = {WornPart(sprites::Part::enemy), WornPart(sprites::Part::ship)};
  double next_look_ = 0;
  bool changed_ = false;

  std::optional<SpriteDialog> dialog_;
  std::optional<FilePicker> picker_;
  SpriteWish wish_;
  Arrivals arrivals_;
  std::optional<sprites::Choice> to_adjust_;
  std::unique_ptr<SpritePreview> preview_;
  std::optional<platform::FileWatch> watch_;  // of the preview's files
  sprites::Choice wanted_;                    // the preview may still be catching up with it
  sprites::Job<Shown> job_;
  Purpose purpose_ = Purpose::none;  // of that job; none once its result is not wanted
};

}  // namespace

std::unique_ptr<Tool> make_sprite_tool() {
  return std::make_unique<SpriteTool>();
}

}  // namespace shmup::app
