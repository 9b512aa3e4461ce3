#include "app/window/panels/side/parts.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextEdit>
#include <span>

namespace terrain {
namespace {

class LogView : public QTextEdit {
 public:
  LogView(WindowParts& parts, QWidget* parent) : QTextEdit(parent) {
    with_name(this, "log", tr("So far"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    follow(parts.animator, &Animator::frame, *this, [this, &parts] { show_log(known_in(parts.animator).plan); });
  }

  /// It takes only the room that the rest of the panel leaves.
  [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
  [[nodiscard]] QSize minimumSizeHint() const override { return {ems(*this, 10), ems(*this, 1.6)}; }

 private:
  // Laying out text is slow, so the lines that have not changed are left as they are.
  void show_log(const Plan& plan) {
    if (plan.log == log_) return;
    log_ = plan.log;
    // The whole log has a window of its own. Old lines leave this one in batches.
    constexpr std::size_t kFewestLines = 40;
    const std::vector<LogLine> all = log_lines(plan);
    const std::size_t batches = std::max<std::size_t>(all.size() / kFewestLines, 1);
    const std::span<const LogLine> lines = std::span(all).subspan((batches - 1) * kFewestLines);
    const std::size_t kept = static_cast<std::size_t>(std::ranges::mismatch(shown_, lines).in1 - shown_.begin());

    QTextCursor edit(document());
    edit.beginEditBlock();
    remove_newest(shown_.size() - kept);
    for (const LogLine& line : lines.subspan(kept)) add_newest(line);
    edit.endEditBlock();
    // The view follows its own cursor, which the new lines have pushed down.
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(0);
  }

  void remove_newest(std::size_t count) {
    shown_.resize(shown_.size() - count);
    QTextCursor cursor(document());
    cursor.movePosition(shown_.empty() ? QTextCursor::End : QTextCursor::NextBlock, QTextCursor::KeepAnchor,
                        static_cast<int>(count));
    cursor.removeSelectedText();
  }

  void add_newest(const LogLine& line) {
    const double indent = 2 * em(*this);
    QTextBlockFormat hanging;
    hanging.setLeftMargin(indent);
    hanging.setTextIndent(-indent);
    hanging.setTabPositions({{indent, QTextOption::LeftTab}});
    hanging.setBottomMargin(4);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);

    QTextCursor cursor(document());
    cursor.setBlockFormat(hanging);
    if (!line.place.empty()) cursor.insertText(to_qt(line.place) + '\t', bold);
    cursor.insertText(to_qt(line.text).simplified(), QTextCharFormat());
    if (!shown_.empty()) cursor.insertBlock(hanging);
    shown_.push_back(line);
  }

  std::vector<Shared<LogEntry>> log_;
  /// One for each paragraph, the oldest first.
  std::vector<LogLine> shown_;
};

}  // namespace

QWidget* new_log_view(WindowParts& parts, QWidget* parent) { return new LogView(parts, parent); }

}  // namespace terrain
