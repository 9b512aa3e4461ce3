#include "app/window/dialogs/generator/generator_dialog.h"

#include <QDir>
#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QTextBlock>
#include <QTimer>

#include "app/export/file_io.h"
#include "app/window/dialogs/find/gallery.h"
#include "app/window/dialogs/help/manual_dialog.h"
#include "app/window/kit/fields.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/question.h"
#include "core/play/samples.h"
#include "core/play/set_up/change_settings.h"
#include "core/play/stepping/stepping.h"
#include "core/rules/rule_file_error.h"
#include "core/transaction/transaction.h"

namespace terrain {
namespace {

/// An editor may save in several steps, as by emptying the file or by putting another in its place.
constexpr int kSettlingMilliseconds = 150;

class GeneratorDialog : public FormDialog {
 public:
  GeneratorDialog(QString path, Preferences& preferences, QWidget& window, GeneratorTaker take)
      : FormDialog(tr("Generator: %1").arg(QFileInfo(path).fileName()), &window),
        path_(std::move(path)),
        preferences_(preferences),
        take_(std::move(take)) {
    setObjectName("generator");
    setAttribute(Qt::WA_DeleteOnClose);
    text_->setStyleSheet(
        QString("font-family: '%1';").arg(QFontDatabase::systemFont(QFontDatabase::FixedFont).family()));
    text_->setTabChangesFocus(true);
    mistake_->setTextInteractionFlags(Qt::TextSelectableByMouse);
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

  [[nodiscard]] const QString& path() const { return path_; }

 private:
  static constexpr int kBoards = 6;

  QWidget* new_tools() {
    QDialogButtonBox* buttons = new_buttons(QDialogButtonBox::NoButton);
    buttons->addButton(new_tool(tr("&Save (Ctrl+S)"), this, [this] { save(); }), QDialogButtonBox::ResetRole);
    buttons->addButton(new_tool(tr("&Help"), this, [this] { show_manual("generators.md", *parentWidget()); }),
                       QDialogButtonBox::ResetRole);
    for (QPushButton* button : {more_, use_, new_tool(tr("&Close"), this, [this] { reject(); })})
      buttons->addButton(button, QDialogButtonBox::ActionRole);
    use_->setToolTip(tr("Start a board of this generator, with the seed of the selected one"));
    new QShortcut(QKeySequence::Save, this, this, &GeneratorDialog::save);
    return buttons;
  }

  /// Returns false if the file could not be written, or the player would rather keep it.
  bool save() {
    read_file();
    if (has_changes() && is_behind_ &&
        !confirm(*this, tr("Another program has saved this file. Replace its changes with yours?")))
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

  void read_file() {
    // A file that has been replaced is no longer watched.
    if (!watcher_.files().contains(path_) && QFileInfo::exists(path_)) watcher_.addPath(path_);
    bool is_read = false;
    try {
      const std::string text = open_text(path_);
      is_read = true;
      if (text == saved_) return;
      saved_ = text;
      show_file(text);
      rule_set_ = generator_rule_set(text, QFileInfo(path_).fileName().toStdString());
      preferences_.keep_generator({path_, *rule_set_});
      show_mistake("", 0);
      make_boards(first_seed_);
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

  void show_file(const std::string& text) {
    is_behind_ = has_changes();
    if (is_behind_ || text_->toPlainText() == to_qt(text)) return;
    const int line = text_->textCursor().blockNumber();
    text_->setPlainText(to_qt(text));
    text_->setTextCursor(QTextCursor(text_->document()->findBlockByNumber(std::min(line, text_->blockCount() - 1))));
  }

  /// `line` is 0 for a mistake that is on none.
  void show_mistake(const QString& message, int line) {
    show_text(*mistake_, message);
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

  void make_boards(Seed first) {
    if (!rule_set_) return;
    first_seed_ = first;
    boards_.clear();
    news_->setText(tr("Laying six boards…"));
    making_.start([this, rule_set = *rule_set_, first](const Progress& progress) {
      for (Seed seed = first; seed < first + kBoards; ++seed) {
        const Plan plan = finish_from_seed(new_plan({.rule_set = rule_set, .table = {}, .options = {}}, seed));
        progress.post([this, plan] { show_board(plan); });
      }
    });
  }

  void show_board(const Plan& made) {
    const auto index = static_cast<int>(boards_.size());
    gallery_->show_board(index, boards_.emplace_back(in_unit(made, preferences_.unit())));
    if (index + 1 == kBoards)
      news_->setText(to_qt(samples_text(boards_)) + " " +
                     tr("Under each are its halves: ↕ top and bottom, and ↔ left and right."));
  }

  void use() {
    if ((has_changes() && !save()) || !rule_set_) return;
    const bool is_picked = !gallery_->selectedItems().isEmpty();
    take_(*rule_set_,
          is_picked ? std::optional(first_seed_ + static_cast<Seed>(gallery_->currentRow())) : std::nullopt);
    accept();
  }

  QString path_;
  Preferences& preferences_;
  GeneratorTaker take_;
  /// What the file held when it was last read.
  std::optional<std::string> saved_;
  /// Another program has saved the file while there were changes here.
  bool is_behind_ = false;
  std::optional<Shared<RuleSet>> rule_set_;
  Seed first_seed_ = 1;
  std::vector<Plan> boards_;
  QFileSystemWatcher watcher_;
  QTimer settling_;
  QPlainTextEdit* text_ = with_name(new QPlainTextEdit(this), "text", tr("The generator’s text"));
  QLabel* place_ = new_label("small", this);
  QLabel* mistake_ = with_name(new_label("warning", this), "mistake");
  Gallery* gallery_ = new Gallery(this, 2);
  QLabel* news_ = with_name(new_label("small", this), "news");
  QPushButton* more_ = new_tool(tr("Six &more"), this, [this] { make_boards(first_seed_ + kBoards); });
  QPushButton* use_ = new_tool(tr("&Use it"), this, [this] { use(); }, "primary");
  Job making_;
};

}  // namespace

void show_generator_dialog(const QString& path, Preferences& preferences, QWidget& window, GeneratorTaker take) {
  for (FormDialog* form : window.findChildren<FormDialog*>("generator")) {
    if (!form->isVisible() || dynamic_cast<const GeneratorDialog&>(*form).path() != path) continue;
    form->raise();
    form->activateWindow();
    return;
  }
  (new GeneratorDialog(path, preferences, window, std::move(take)))->show();
}

}  // namespace terrain
