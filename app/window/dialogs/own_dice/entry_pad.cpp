#include "app/window/dialogs/own_dice/entry_pad.h"

#include <array>
#include "app/window/kit/fields.h"
#include "app/window/kit/menu_items.h"

namespace terrain {
namespace {

constexpr std::size_t kEntriesInColumn = 6;
constexpr std::size_t kLongList = 15;

}  // namespace

EntryPad::EntryPad(QWidget* parent)
    : QWidget(parent), grid_(new QGridLayout(this)), turn_(new_button("", this, "entry")) {
  with_name(this, "entries", tr("Your roll or card"));
  grid_->setContentsMargins({});
  grid_->setSpacing(3);
  turn_->hide();
  connect(turn_, &QPushButton::clicked, this, [this] { type("/"); });
}

void EntryPad::show_prompt(const Prompt* prompt, const RuleTables& rules) {
  if (prompt == nullptr || !prompt_ || prompt_->key != prompt->key) {
    facing_ = 0;
    typed_.clear();
  }
  prompt_ = prompt != nullptr ? std::optional(*prompt) : std::nullopt;
  rules_ = &rules;
  fill();
}

bool EntryPad::is_long() const { return entries_.size() > kLongList; }

QString EntryPad::words_for(const ManualAnswer& entry) const {
  const bool key_is_name = entry.name.ends_with(entry.key) || entry.name.starts_with(entry.key + " ");
  QString words = (key_is_name ? "" : to_qt(entry.key) + (is_long() ? "  " : "   ")) + to_qt(entry.name);
  if (is_terse_) return words;
  if (!entry.gives.empty()) words += (entry.left ? ": " : "   ") + to_qt(entry.gives);
  if (!entry.left || (is_long() && entry.left == 1)) return words;
  return words + (is_long() ? QString(" ×%1") : tr("  (%1 left)")).arg(*entry.left);
}

void EntryPad::fill() {
  all_ = prompt_ ? manual_answers_for(*prompt_, *rules_, facing_) : std::vector<ManualAnswer>();
  entries_ = entries_after(typed_, all_);
  while (buttons_.size() < entries_.size()) {
    QPushButton* button = buttons_.emplace_back(new_button("", this, "entry"));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(button, &QPushButton::clicked, this, [this, index = buttons_.size() - 1] {
      const ManualAnswer entry = entries_.at(index);
      if (entry.key.empty()) {
        emit picked(entry);
      } else {
        enter(entry.key);
      }
    });
  }
  std::size_t columns = is_long() ? 2 : (entries_.size() + kEntriesInColumn - 1) / kEntriesInColumn;
  const bool is_numbers = is_terse_ && !entries_.empty() && entries_.front().name.size() == 1;
  if (is_numbers) columns = 4;
  const std::size_t rows = entries_.empty() ? 1 : (entries_.size() + columns - 1) / columns;
  for (int column = 0; column < grid_->columnCount(); ++column) grid_->setColumnStretch(column, 0);
  for (std::size_t index = 0; index < buttons_.size(); ++index) {
    QPushButton& button = *buttons_[index];
    grid_->removeWidget(&button);
    button.setVisible(index < entries_.size());
    if (index >= entries_.size()) continue;
    const QString words = words_for(entries_[index]);
    button.setText(without_mnemonic(words));
    button.setToolTip(words);
    const int column = static_cast<int>(is_numbers ? index % columns : index / rows);
    grid_->addWidget(&button, static_cast<int>(is_numbers ? index / columns : index % rows), column);
    // A long list only just fits, so its columns share the width as their words need it.
    const int needed = is_long() ? button.sizeHint().width() : 1;
    grid_->setColumnStretch(column, std::max(grid_->columnStretch(column), needed));
  }
  grid_->removeWidget(turn_);
  const bool turns = prompt_ && std::holds_alternative<RevealTile>(prompt_->ask);
  turn_->setVisible(turns);
  turn_->setText(tr("/   Its top lies to the %1")
                     .arg(std::array{tr("north ↑"), tr("east →"), tr("south ↓"), tr("west ←")}.at(
                         static_cast<std::size_t>(facing_ / 90))));
  if (turns) grid_->addWidget(turn_, static_cast<int>(rows), 0, 1, static_cast<int>(columns));
}

void EntryPad::enter(const std::string& keys) {
  const auto entry =
      std::ranges::find_if(all_, [&keys](const ManualAnswer& each) { return each.key.starts_with(keys); });
  const bool is_whole = entry != all_.end() && entry->key == keys;
  // A second digit that gives no roll starts the typing again.
  typed_ = entry != all_.end() && !is_whole ? keys : "";
  if (is_whole) {
    emit picked(ManualAnswer(*entry));
  } else {
    fill();
  }
}

bool EntryPad::takes(const QString& key) const {
  const auto starts_with_it = [start = key.toStdString()](const ManualAnswer& entry) {
    return entry.key.starts_with(start);
  };
  return !key.isEmpty() && ((key == "/" && turn_->isVisible()) || (!typed_.empty() && key.front().isDigit()) ||
                            std::ranges::any_of(all_, starts_with_it));
}

void EntryPad::type(const QString& key) {
  if (key != "/") {
    enter(typed_ + key.toStdString());
    return;
  }
  facing_ = (facing_ + 90) % 360;
  fill();
}

}  // namespace terrain
