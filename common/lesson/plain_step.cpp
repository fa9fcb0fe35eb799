#include "common/lesson/plain_step.h"

namespace shmup::lesson {
namespace {

std::string plain_blocks(const std::vector<Block>& blocks) {
  std::string text;
  for (const Block& block : blocks) {
    if (block.kind == Block::Kind::html) continue;
    text += '\n';
    if (block.kind == Block::Kind::bullet) text += "- ";
    if (block.kind == Block::Kind::numbered) text += std::to_string(block.number) + ". ";
    text += plain_text(block.text) + '\n';
  }
  return text;
}

}  // namespace

std::string plain_step(const Step& step) {
  std::string text = step.title + '\n' + plain_blocks(step.body);
  for (const Task& task : step.tasks) {
    text += plain_blocks(task.prompt);
    for (const RichText& choice : task.choices) text += "- " + plain_text(choice) + '\n';
  }
  return text;
}

}  // namespace shmup::lesson
