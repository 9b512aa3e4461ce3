#include "app/window/dialogs/help/manual_dialog.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QImage>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <algorithm>
#include "app/window/kit/fields.h"
#include "app/window/kit/on_event.h"
#include "core/rule_sets/registry.h"

namespace terrain {
namespace {

QStringList all_pages() {
  QStringList pages{"guide.md"};
  for (const char* job :
       {"stepping", "own-dice", "scores", "sides", "table-check", "changing", "roads-and-coasts", "rolling-again",
        "layout", "sight", "finding", "house-rules", "typed-grids", "printing", "at-the-table", "at-sea", "keys"})
    pages << "guide/" + QString::fromUtf8(job) + ".md";
  for (const Shared<RuleSet>& rule_set : rule_sets()) pages << rules_page(rule_set->info.id);
  return pages << rules_page("coasts") << "collections.md" << "events.md" << "generators.md" << "command-line.md"
               << "file-format.md";
}

/// The manual beside a list of its pages, in a window of its own, so that it can be read while the program is used.
/// It lasts as long as the window that it belongs to, and has that window's look.
class Manual : public QObject {
 public:
  explicit Manual(QWidget& window) : QObject(&window) {
    const QStringList pages = all_pages();
    setObjectName("manual");
    dialog_.setWindowTitle(tr("Manual"));
    dialog_.setWindowIcon(window.windowIcon());
    dialog_.setStyleSheet(window.styleSheet());
    dialog_.setAttribute(Qt::WA_QuitOnClose, false);
    on_event(window, QEvent::StyleChange, [this, &window] { dialog_.setStyleSheet(window.styleSheet()); });
    auto* list = new QListWidget(&dialog_);
    list->setAccessibleName(tr("Pages"));
    list->setSpacing(ems(window, 0.2));
    for (const QString& each : pages) list->addItem(manual_text(each).section('\n', 0, 0).remove("# "));
    list->ensurePolished();
    list->setFixedWidth(list->sizeHintForColumn(0) + ems(window, 2.5));
    new_column({new_row({list, Stretched{text_}}), new_close_button(dialog_)}, &dialog_);
    connect(list, &QListWidget::currentRowChanged, text_, [this, pages](int row) { text_->open(pages.value(row)); });
    connect(text_, &ManualPage::opened, list, [this, list, pages](const QString& opened) {
      const QSignalBlocker quiet(list);
      list->setCurrentRow(static_cast<int>(pages.indexOf(opened)));
      page_ = opened;
    });
    dialog_.resize(QSize(ems(window, 78), window.height()).boundedTo(window.size() * 0.92));
    text_->ensurePolished();
    text_->setFocus();
  }

  /// A page that is open already stays at the place where it was left.
  void show(const QString& page) {
    dialog_.setWindowState(dialog_.windowState() & ~Qt::WindowMinimized);
    dialog_.show();
    // Only now has the page its width, which its pictures are made for.
    if (page != page_) text_->open(page);
    dialog_.raise();
    dialog_.activateWindow();
  }

 private:
  /// It has no parent, since it would always lie over one.
  QDialog dialog_{nullptr, Qt::Window};
  ManualPage* text_ = new ManualPage(&dialog_);
  QString page_;
};

}  // namespace

QString rules_page(const std::string& id) { return "rules/" + QString::fromStdString(id) + ".md"; }

void show_manual(const QString& page, QWidget& window) {
  auto* manual = dynamic_cast<Manual*>(window.findChild<QObject*>("manual", Qt::FindDirectChildrenOnly));
  (manual != nullptr ? manual : new Manual(window))->show(page);
}

QString manual_text(const QString& page) {
  QFile file(":/docs/" + page);
  return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString anchor_of(const QString& heading) {
  return heading.toLower().remove(QRegularExpression("[^a-z0-9 -]")).replace(' ', '-');
}

ManualPage::ManualPage(QWidget* parent) : QTextBrowser(parent) {
  with_name(this, "page", tr("Page"));
  setOpenLinks(false);
  setWordWrapMode(QTextOption::WordWrap);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  connect(this, &QTextBrowser::anchorClicked, this,
          [this](const QUrl& link) { open(page_.resolved(link).toString().section("/docs/", 1)); });
}

void ManualPage::open(const QString& page) {
  page_ = QUrl("qrc:/docs/" + page);
  const QString path = page.section('#', 0, 0);
  document()->setBaseUrl(page_.adjusted(QUrl::RemoveFilename | QUrl::RemoveFragment));
  // Each change of format would lay the page out again, and read its pictures at their full size.
  document()->setLayoutEnabled(false);
  setMarkdown(manual_text(path));
  space_out();
  fit_pictures();
  document()->setLayoutEnabled(true);
  // Qt makes no anchors of Markdown's headings.
  QTextBlock block = document()->begin();
  while (block.isValid() && (block.blockFormat().headingLevel() == 0 || anchor_of(block.text()) != page_.fragment()))
    block = block.next();
  moveCursor(QTextCursor::End);
  setTextCursor(QTextCursor(block.isValid() ? block : document()->begin()));
  verticalScrollBar()->setValue(block.isValid() ? qRound(document()->documentLayout()->blockBoundingRect(block).top())
                                                : 0);
  emit opened(path);
}

void ManualPage::space_out() {
  document()->setDocumentMargin(em(*this) * 1.2);
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
    QTextBlockFormat format = block.blockFormat();
    format.setNonBreakableLines(false);
    if (format.headingLevel() > 1) format.setTopMargin(em(*this) * 1.4);
    const bool is_code = format.hasProperty(QTextFormat::BlockCodeFence);
    const bool code_follows = block.next().blockFormat().hasProperty(QTextFormat::BlockCodeFence);
    if (QTextCursor(block).currentTable() == nullptr)
      format.setBottomMargin(is_code && code_follows ? 0 : em(*this) * 0.6);
    if (is_code) format.setBackground(current_theme().window);
    QTextCursor(block).setBlockFormat(format);
  }
  for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (table == nullptr) continue;
    QTextTableFormat format = table->format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(current_theme().line);
    format.setCellSpacing(0);
    format.setCellPadding(em(*this) * 0.35);
    format.setTopMargin(em(*this) * 0.5);
    format.setBottomMargin(em(*this));
    table->setFormat(format);
  }
}

void ManualPage::fit_pictures() {
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    QTextImageFormat picture = cursor.charFormat().toImageFormat();
    if (!block.text().startsWith(QChar::ObjectReplacementCharacter) || !picture.isValid()) continue;
    const QUrl source = page_.resolved(picture.name());
    const int width = std::clamp(viewport()->width() - ems(*this, 3), 1, ems(*this, 52));
    if (qRound(picture.width()) == width) continue;
    // Qt would reduce it without smoothing.
    document()->addResource(
        QTextDocument::ImageResource, source,
        QImage(":" + source.path()).scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation));
    picture.setWidth(width);
    cursor.setCharFormat(picture);
  }
}

void ManualPage::resizeEvent(QResizeEvent* event) {
  QTextBrowser::resizeEvent(event);
  fit_pictures();
}

}  // namespace terrain
