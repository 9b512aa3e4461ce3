#include "app/window/dialogs/generator/generator_dialog.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QFontDatabase>
#include <QMessageBox>
#include <QShortcut>
#include <QTextBlock>

#include "app/export/file_io.h"
#include "app/render/paint/paths.h"
#include "app/window/dialogs/help/manual_dialog.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"
#include "core/play/samples.h"
#include "core/play/set_up/change_settings.h"
#include "core/play/stepping/stepping.h"
#include "core/rules/rule_file_error.h"
#include "core/transaction/transaction.h"

namespace terrain {
namespace {

/// An editor may save in several steps, as by emptying the file or by putting another in its place.
constexpr int kSettlingMilliseconds = 150;

}  // namespace

GeneratorDialog::GeneratorDialog(QString path, Preferences& preferences, QWidget& window)
    : FormDialog(tr("Generator: %1").arg(QFileInfo(path).fileName()), &window),
      path_(std::move(path)),
      preferences_(preferences),
      text_(new QPlainTextEdit(this)),
      place_(new_label("small", this)),
      mistake_(new_label("warning", this)),
      gallery_(new Gallery(this, 2)),
      news_(new_label("small", this)),
      more_(new_button(tr("Six &more"), this)),
      use_(new_button(tr("&Use it"), this, "primary")) {
  text_->setObjectName("text");
  text_->setAccessibleName(tr("The generator’s text"));
  text_->setStyleSheet(QString("font-family: '%1';").arg(QFontDatabase::systemFont(QFontDatabase::FixedFont).family()));

  text_->setTabChangesFocus(true);
  mistake_->setObjectName("mistake");
  mistake_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  news_->setObjectName("news");
  place_->setWordWrap(false);
  place_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QBoxLayout* sides =
      new_row({new_column({Stretched{text_}, mistake_, place_}), new_column({Stretched{gallery_}, news_})});
  sides->setStretch(0, 1);
  sides->setStretch(1, 1);
  new_column({sides, new_tools()}, this);

  has_changes = [this] { return text_->document()->isModified(); };
  recover_as("generator", path_);
  extra_state = [this] { return is_behind_ ? QString() : to_qt(saved_.value_or("")); };
  restore_extra_state = [this](const QVariant& text) {
    is_behind_ = is_behind_ || (saved_ && to_qt(*saved_) != text.toString());
  };
  connect(text_, &QPlainTextEdit::cursorPositionChanged, this, [this] {
    place_->setText(
        tr("Line %1 of %2").arg(text_->textCursor().blockNumber() + 1).arg(QDir::toNativeSeparators(path_)));
  });
  connect(gallery_, &Gallery::itemActivated, this, &GeneratorDialog::use);
  settling_.setSingleShot(true);
  settling_.setInterval(kSettlingMilliseconds);
  connect(&settling_, &QTimer::timeout, this, &GeneratorDialog::read_file);
  watcher_.addPath(QFileInfo(path_).path());
  connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
  resize(window.size() * 0.94);
  read_file();
  text_->setFocus();
}

QWidget* GeneratorDialog::new_tools() {
  QDialogButtonBox* buttons = new_buttons(QDialogButtonBox::NoButton);
  const auto add = [&](QPushButton* button, QDialogButtonBox::ButtonRole role, const std::function<void()>& perform) {
    buttons->addButton(button, role);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, perform);
  };
  add(new_button(tr("&Save (Ctrl+S)"), this), QDialogButtonBox::ResetRole, [this] { save(); });
  add(new_button(tr("&Help"), this), QDialogButtonBox::ResetRole,
      [this] { show_manual("generators.md", *parentWidget()); });
  add(more_, QDialogButtonBox::ActionRole, [this] {
    first_seed_ += kBoards;
    make_boards();
  });
  add(use_, QDialogButtonBox::ActionRole, [this] { use(); });
  add(new_button(tr("&Close"), this), QDialogButtonBox::ActionRole, [this] { reject(); });
  use_->setToolTip(tr("Start a board of this generator, with the seed of the selected one"));
  connect(new QShortcut(QKeySequence::Save, this), &QShortcut::activated, this, &GeneratorDialog::save);
  return buttons;
}

bool GeneratorDialog::save() {
  read_file();
  if (has_changes() && is_behind_ &&
      QMessageBox::question(this, windowTitle(),
                            tr("Another program has saved this file. Replace its changes with yours?")) !=
          QMessageBox::Yes)
    return false;
  try {
    if (has_changes() || !QFileInfo::exists(path_)) write_file(path_, text_->toPlainText().toUtf8());
  } catch (const FileError& error) {
    show_warning(*this, QString::fromUtf8(error.what()));
    return false;
  }
  text_->document()->setModified(false);
  saved_.reset();
  read_file();
  return true;
}

void GeneratorDialog::read_file() {
  // A file that has been replaced is no longer watched.
  if (!watcher_.files().contains(path_) && QFileInfo::exists(path_)) watcher_.addPath(path_);
  bool is_read = false;
  try {
    const std::string text = open_text(path_);
    is_read = true;
    if (text == saved_) return;
    saved_ = text;
    show_text(text);
    rule_set_ = generator_rule_set(text, QFileInfo(path_).fileName().toStdString());
    preferences_.keep_generator({path_, *rule_set_});
    show_mistake("");
    make_boards();
  } catch (const FileError& error) {
    if (!is_read) {
      saved_.reset();
      is_behind_ = QFileInfo::exists(path_);
    }
    rule_set_.reset();
    making_.cancel();
    const auto* on_line = dynamic_cast<const RuleFileError*>(&error);
    show_mistake(QString::fromUtf8(error.what()), on_line != nullptr ? static_cast<int>(on_line->line) : 0);
  }
}

void GeneratorDialog::show_text(const std::string& text) {
  is_behind_ = has_changes();
  if (is_behind_ || text_->toPlainText() == to_qt(text)) return;
  const int line = text_->textCursor().blockNumber();
  text_->setPlainText(to_qt(text));
  text_->setTextCursor(QTextCursor(text_->document()->findBlockByNumber(std::min(line, text_->blockCount() - 1))));
}

void GeneratorDialog::show_mistake(const QString& message, int line) {
  mistake_->setText(message);
  mistake_->setVisible(!message.isEmpty());
  for (QWidget* part : std::initializer_list<QWidget*>{gallery_, more_, use_}) part->setEnabled(message.isEmpty());
  if (!message.isEmpty())
    news_->setText(gallery_->count() > 0 ? tr("These boards are from before the mistake.")
                                         : tr("Mend the mistake and save, to see six boards."));
  const QTextBlock block = text_->document()->findBlockByNumber(std::min(line, text_->blockCount()) - 1);
  QList<QTextEdit::ExtraSelection> marks;
  if (block.isValid() && !is_behind_) {
    QColor tint = current_theme().bad;
    tint.setAlphaF(0.22F);
    QTextEdit::ExtraSelection& mark = marks.emplace_back();
    mark.cursor = QTextCursor(block);
    mark.format.setBackground(tint);
    mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    if (text_->textCursor().block() != block) text_->setTextCursor(mark.cursor);
    QMetaObject::invokeMethod(text_, "centerCursor", Qt::QueuedConnection);
  }
  text_->setExtraSelections(marks);
}

void GeneratorDialog::make_boards() {
  if (!rule_set_) return;
  boards_.clear();
  news_->setText(tr("Laying six boards…"));
  making_.start([this, rule_set = *rule_set_, first = first_seed_](const Progress& progress) {
    for (Seed seed = first; seed < first + kBoards; ++seed) {
      const Plan plan = finish_from_seed(new_plan({.rule_set = rule_set, .table = {}, .options = {}}, seed));
      progress.post([this, plan] { show_board(plan); });
    }
  });
}

void GeneratorDialog::show_board(const Plan& made) {
  const auto index = static_cast<int>(boards_.size());
  const Plan& plan = boards_.emplace_back(in_unit(made, preferences_.unit()));
  gallery_->show_board(index, plan, tr("Seed %1").arg(plan.dice_seed()));
  if (index + 1 == kBoards)
    news_->setText(to_qt(samples_text(boards_)) + " " +
                   tr("Under each are its halves: ↕ top and bottom, and ↔ left and right."));
}

void GeneratorDialog::use() {
  if ((has_changes() && !save()) || !rule_set_) return;
  const bool is_picked = !gallery_->selectedItems().isEmpty();
  emit chosen(*rule_set_,
              is_picked ? std::optional(first_seed_ + static_cast<Seed>(gallery_->currentRow())) : std::nullopt);
  accept();
}

}  // namespace terrain
