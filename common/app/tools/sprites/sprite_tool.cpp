// Keeps the enemy's and the ship's art in step with the remembered choices and their files, and
// carries out what the sprite dialog asks.
#include <algorithm>
#include <utility>

#include "common/app/dialogs/file_picker.h"
#include "common/app/tools/sprites/sprite_dialog.h"
#include "common/app/tools/tool.h"
#include "common/platform/files/watch.h"

namespace shmup::app {
namespace {

namespace fs = std::filesystem;

constexpr double seconds_between_looks = 0.2;

class SpriteTool final : public Tool {
 public:
  ui::Topic topic() const override { return ui::Topic::sprites; }

  std::vector<MenuEntry> entries(const ToolContext&) override {
    return {{"sprite.menu", [this](ToolContext& context) { open_from_menu(context); }}};
  }

  bool take_file(ToolContext&, const fs::path& path) override {
    if (!sprites::is_meant_as_sheet(path)) return false;
    arrived_.push_back(path);
    return true;
  }

  // Every change to a texture is made here, between frames.
  bool keep(ToolContext& context) override {
    const SpriteWish wish = std::exchange(wish_, {});
    const bool asked = wish.use || wish.built_in;
    const bool due = context.window.now() >= next_look_;
    changed_ = false;
    grant(context, wish);
    if (due || asked) {
      next_look_ = context.window.now() + seconds_between_looks;
      for (const sprites::Part part : sprites::parts) keep_part(context, part);
    }
    if (due && preview_ && preview_watch_->saved_again()) reload_preview(context);
    if (!arrived_.empty()) open_arrivals(context, std::exchange(arrived_, {}));
    // A new texture may take an old one's name, and so pass for unchanged.
    if (changed_) context.window.redraw_everything();
    return changed_;
  }

  void draw(ToolContext& context) override {
    if (picker_) {
      if (const auto picked = picker_->draw(context.ui)) arrived_.push_back(*picked);
      if (picker_->closed()) picker_.reset();
    } else if (dialog_) {
      // A frame that is laid out twice has its input only the first time.
      const SpriteWish wish = dialog_->draw(context.ui, preview_.get(), in_use_);
      if (wish == SpriteWish()) return;
      wish_ = wish;
    } else {
      return;
    }
    context.ui.stay_awake(0.1);
  }

  bool modal() const override { return dialog_.has_value(); }

 private:
  static std::size_t index_of(sprites::Part part) { return static_cast<std::size_t>(part); }

  void open_dialog(ToolContext& context) {
    if (!dialog_) dialog_.emplace(!context.ui.reduced_motion);
    picker_.reset();
    context.ui.set_typing_in("");
    context.ui.set_focus(preview_ ? "sprite.use.enemy" : "sprite.pick");
    changed_ = true;
  }

  void open_from_menu(ToolContext& context) {
    for (const sprites::Part part : sprites::parts) {
      if (worn_[index_of(part)] && !wish_.adjust) wish_.adjust = part;
    }
    open_dialog(context);
  }

  void grant(ToolContext& context, const SpriteWish& wish) {
    sprites::Preferences& preferences = context.store.progress().preferences;
    if (wish.built_in) {
      sprites::remember_choice(preferences, *wish.built_in, std::nullopt);
      context.ui.notices.try_again(topic());
    }
    if (wish.change && preview_) {
      preview_ = std::make_unique<SpritePreview>(preview_->read(), *wish.change);
      changed_ = true;
    }
    if (wish.use && preview_) sprites::remember_choice(preferences, *wish.use, preview_->choice());
    if (wish.adjust) {
      if (const auto& choice = in_use_[index_of(*wish.adjust)]) show(context, *choice);
    }
    if (wish.pick) {
      picker_.emplace(
          PickRequest{.title_key = "sprite.pick_title",
                      .extensions = {".png", ".bmp", ".jpg", ".jpeg", ".gif", ".json"}});
    }
    if (wish.close || wish.use) {
      dialog_.reset();
      preview_.reset();
      waiting_json_.reset();
      context.ui.set_focus("");
      changed_ = true;
    }
  }

  void keep_part(ToolContext& context, sprites::Part part) {
    const std::size_t i = index_of(part);
    const auto wanted = sprites::remembered_choice(context.store.progress().preferences, part);
    const bool same = wanted == in_use_[i];
    if (same && !(wanted && watches_[i]->saved_again())) return;
    in_use_[i] = wanted;
    changed_ = true;
    std::shared_ptr<const sprites::Art> art;
    try {
      if (wanted) {
        watches_[i].emplace(sprites::files_of(wanted->file));
        art = std::make_shared<sprites::Art>(make_art(sprites::read_sheet(wanted->file), *wanted));
        if (same) context.ui.notices.try_again(topic());
      }
    } catch (const BadInput& refused) {
      const bool kept = same && worn_[i];
      const std::string outcome =
          kept ? "kept" : std::string("fell_back.") + sprites::name_of(part);
      context.ui.notices.tell(topic(), {"sprite." + outcome, {context.ui.tr(refused.message)}});
      if (kept) return;
    }
    worn_[i] = art != nullptr;
    context.ui.paint.wardrobe().wear(part, std::move(art));
  }

  // Throws BadInput, and then what was on show stays.
  void show(ToolContext& context, const sprites::Choice& choice) {
    platform::FileWatch watch(sprites::files_of(choice.file));
    preview_ = std::make_unique<SpritePreview>(
        std::make_shared<const sprites::Sheet>(sprites::read_sheet(choice.file)), choice);
    preview_watch_ = std::move(watch);
    context.ui.notices.try_again(topic());
    changed_ = true;
  }

  void reload_preview(ToolContext& context) try {
    preview_watch_.emplace(sprites::files_of(preview_->choice().file));
    show(context, preview_->choice());
  } catch (const BadInput& refused) {
    context.ui.notices.tell(topic(), {"sprite.kept", {context.ui.tr(refused.message)}});
    changed_ = true;
  }

  // A JSON file and its image may come together in either order, or the image may follow later.
  fs::path main_file_of(const std::vector<fs::path>& files) const {
    std::vector<fs::path> candidates = files;
    if (waiting_json_) candidates.push_back(*waiting_json_);
    for (const fs::path& candidate : candidates) {
      const std::vector<fs::path> used = sprites::files_of(candidate);
      if (std::find_first_of(used.begin() + 1, used.end(), files.begin(), files.end()) !=
          used.end())
        return candidate;
    }
    return files.front();
  }

  void open_arrivals(ToolContext& context, const std::vector<fs::path>& files) {
    std::error_code ignored;
    const fs::path file = fs::absolute(main_file_of(files), ignored);
    sprites::Choice choice{.file = file};
    for (const std::optional<sprites::Choice>& known : in_use_) {
      if (known && known->file == file) choice = *known;
    }
    context.ui.notices.try_again(topic());
    waiting_json_.reset();
    try {
      show(context, choice);
    } catch (const BadInput& refused) {
      if (refused.message.key == "sheet.no_picture") waiting_json_ = file;
      throw;
    }
    open_dialog(context);
  }

  Choices in_use_;
  std::array<bool, sprites::parts.size()> worn_{};  // false while a chosen file cannot be read
  std::array<std::optional<platform::FileWatch>, sprites::parts.size()> watches_;
  double next_look_ = 0;
  bool changed_ = false;

  std::optional<SpriteDialog> dialog_;
  std::optional<FilePicker> picker_;
  SpriteWish wish_;
  std::unique_ptr<SpritePreview> preview_;
  std::optional<platform::FileWatch> preview_watch_;
  std::vector<fs::path> arrived_;
  std::optional<fs::path> waiting_json_;
};

}  // namespace

std::unique_ptr<Tool> make_sprite_tool() {
  return std::make_unique<SpriteTool>();
}

}  // namespace shmup::app
