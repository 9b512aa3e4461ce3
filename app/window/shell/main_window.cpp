#include "app/window/shell/main_window.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QCloseEvent>
#include <QDropEvent>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QGridLayout>
#include <QIcon>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include "app/render/paint/text_painter.h"
#include "app/window/dialogs/event/event_dialog.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/keys.h"
#include "app/window/menus/menus.h"
#include "app/window/panels/panels.h"
#include "app/window/shell/event_bar.h"
#include "app/window/shell/tool_strip.h"
#include "app/window/shell/top_bar.h"

namespace terrain {
namespace {

constexpr int kNewsMilliseconds = 6000;
constexpr QSize kSmallestWindow(900, 480);
constexpr QSize kUsualWindow(1440, 900);

bool is_field_in_scroller(const QObject& object) {
  if (!object.inherits("QComboBox") && !object.inherits("QAbstractSpinBox")) return false;
  for (const auto* part = qobject_cast<const QWidget*>(&object); !part->isWindow(); part = part->parentWidget()) {
    if (qobject_cast<const QAbstractScrollArea*>(part) != nullptr) return true;
  }
  return false;
}

}  // namespace

MainWindow::MainWindow(const SeedSource& seeds) : parts_{*this, seeds} {
  // Adding it again moves it to the foot.
  parts_.file_menu.addAction(parts_.files.quit);
  add_edit_commands(*menuBar()->addMenu(tr("&Edit")), parts_);
  add_step_commands(*menuBar()->addMenu(tr("&Generate")), parts_);
  add_terrain_commands(*menuBar()->addMenu(tr("&Terrain")), parts_);
  QMenu& view_menu = *menuBar()->addMenu(tr("&View"));
  add_view_commands(view_menu, parts_);
  modes_ = std::make_unique<Modes>(parts_, view_menu);
  QMenu& help_menu = *menuBar()->addMenu(tr("&Help"));
  add_help_commands(help_menu, parts_);
  connect(&parts_.session, &Session::changed, this, [this] { refresh_commands(*menuBar()); });
  connect(&parts_.selection, &SelectionModel::changed, this, [this] { refresh_commands(*menuBar()); });
  assemble(help_menu);
  const auto show_news = [this](const QString& news) { statusBar()->showMessage(news, kNewsMilliseconds); };
  connect(&parts_.files.dialogs, &FileDialogs::done, this, show_news);
  connect(&parts_.own_rolls, &OwnRolls::hinted, this, show_news);
  connect(&recovery_, &Recovery::failed, this, show_news);
  connect(&parts_.own_rolls, &OwnRolls::changed, this, [this] {
    const Prompt* awaited = parts_.own_rolls.prompt();
    parts_.board.set_awaited(awaited != nullptr ? awaited->square : std::nullopt);
  });
  connect(&parts_.board.requests(), &BoardRequests::asked, this, [this](const Action& action) {
    if (const RevealCardOn* turn = std::get_if<RevealCardOn>(&action)) parts_.own_rolls.ask_for_card(turn->square);
  });
  connect(&parts_.board.requests(), &BoardRequests::hinted, this, &MainWindow::show_hint);
  connect(&parts_.session, &Session::changed, this, &MainWindow::show_title);
  // A button that hides hands the focus on to whatever is next, when the board is where keys are of most use.
  const auto focus_board = [this, phase = Phase::Stepping]() mutable {
    const Phase now = parts_.session.status().phase;
    if (std::exchange(phase, now) != now && !parts_.editor.is_open()) parts_.board.setFocus();
  };
  connect(&parts_.session, &Session::changed, this, focus_board, Qt::QueuedConnection);

  QApplication::instance()->installEventFilter(this);
  setAcceptDrops(true);
  setWindowIcon(QIcon(":/resources/desktop/terrain-planner.png"));
  // The text follows the window's size. Were the size to follow the text as well, large type would widen the window for
  // good, which Wayland takes as a fatal error in one that is maximised.
  layout()->setSizeConstraint(QLayout::SetNoConstraint);
  setMinimumSize(kSmallestWindow.boundedTo(screen()->availableSize() * 0.9));
  // A window as large as the screen would have its foot pushed off by its own title bar.
  const QSize room = screen()->availableSize();
  resize(kUsualWindow.expandedTo(room * 0.75).boundedTo(room * 0.9));
  if (parts_.preferences.geometry().isEmpty() && size().boundedTo(kUsualWindow) != kUsualWindow)
    setWindowState(Qt::WindowMaximized);
  if (restoreGeometry(parts_.preferences.geometry())) setWindowState(windowState() & ~Qt::WindowFullScreen);
  if (recovery_.start()) statusBar()->showMessage(parts_.files.dialogs.words().recovered, 3 * kNewsMilliseconds);
  show_title();
  parts_.board.setFocus();
}

MainWindow::~MainWindow() {
  // The widgets refer to the members, so they must go first.
  delete findChild<EventDialog*>();
  delete centralWidget();
}

void MainWindow::open(const QString& path) {
  // Text that a crash has left belongs to the board that it has left.
  parts_.unsaved_text.reopen();
  parts_.files.open(path);
}

void MainWindow::assemble(const QMenu& help_menu) {
  auto* centre = new QWidget(this);
  QWidget* top_bar = new_top_bar(parts_, centre);
  QWidget* event_bar = new_event_bar(parts_, centre);
  auto* grid = new QGridLayout(centre);
  grid->setContentsMargins({});
  grid->setSpacing(0);
  QWidget* tools = new_tool_strip(parts_, centre);
  grid->addWidget(top_bar, 0, 0, 1, 3);
  grid->addWidget(event_bar, 1, 0, 1, 3);
  grid->addWidget(tools, 2, 0);
  grid->addWidget(&parts_.board, 2, 1);
  grid->addWidget(new_panels(parts_, *modes_, centre), 2, 2);
  modes_->set_parts({menuBar(), statusBar(), top_bar, event_bar, tools}, help_menu.actions() << parts_.files.quit);
  grid->setRowStretch(2, 1);
  grid->setColumnStretch(1, 1);
  setCentralWidget(centre);

  hint_->setTextFormat(Qt::PlainText);
  hint_->setIndent(4);
  hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  statusBar()->addWidget(hint_, 1);
  // Left to itself, the bar brings the hint back under a message whenever the window is shown or maximised.
  connect(statusBar(), &QStatusBar::messageChanged, hint_,
          [this](const QString& news) { hint_->setVisible(news.isEmpty()); });
  statusBar()->addPermanentWidget(parts_.exports.progress_bar);
  parts_.exports.progress_bar->hide();
  statusBar()->setSizeGripEnabled(false);
}

void MainWindow::show_hint(const QString& hint) {
  const QString editing = tr("Click a piece to change it");
  const QString usual =
      parts_.session.status().phase == Phase::Stepping
          ? (parts_.own_rolls.prompt() != nullptr ? tr("Backspace: take one back · %1 · F1: all keys")
                                                  : tr("Space: next step · %1 · F1: all keys · Shift+F1: the guide"))
                .arg(editing)
          : tr("%1, or drag it · N: new board · F1: all keys").arg(editing);
  hint_->setText(hint.isEmpty() ? usual : hint);
}

void MainWindow::show_title() {
  // Qt puts its mark for unsaved changes at "[*]", so that must be doubled in a name.
  const QString path = parts_.session.path();
  QString name = path.isEmpty() ? printable(to_qt(parts_.session.document().name())) : QFileInfo(path).fileName();
  name.replace("[*]", "[*][*]");
  setWindowTitle(name.isEmpty() ? tr("Terrain Planner[*]") : tr("%1[*] – Terrain Planner").arg(name));
  setWindowModified(parts_.session.has_unsaved_edits());
  if (parts_.selection.current() == Selection() && !parts_.editor.brush()) show_hint("");
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  const QList<QUrl> urls = event->mimeData()->urls();
  if (urls.size() != 1 || !urls.front().isLocalFile()) return;
  // A move would have the file manager delete the file.
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->accept();
  open(event->mimeData()->urls().value(0).toLocalFile());
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
  // The wheel scrolls a form, and leaves alone the number or the list that passes under the pointer.
  if (event->type() == QEvent::Wheel && is_field_in_scroller(*watched)) {
    event->ignore();
    return true;
  }
  // A file that is opened from the Finder comes as an event, and not as an argument.
  if (event->type() != QEvent::FileOpen) return false;
  open(static_cast<QFileOpenEvent*>(event)->file());
  return true;
}

bool MainWindow::may_quit() {
  if (!may_close_forms(*this) || !parts_.exports.may_quit() || !parts_.files.may_leave_board()) return false;
  const QString unwritten = parts_.preferences.unwritten_work_text();
  return unwritten.isEmpty() ||
         confirm_loss(*this, unwritten, tr("Quitting now loses what you changed."), tr("&Quit anyway"));
}

void MainWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(may_quit());
  if (!event->isAccepted()) return;
  // A form that was left open would ask again while the program ends, and its answer would count for nothing.
  close_forms(*this);
  parts_.preferences.set_geometry(saveGeometry());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape && parts_.editor.is_open()) {
    parts_.editor.close(false);
  } else if (event->key() == Qt::Key_Escape) {
    modes_->leave();
  } else if (latin_key(*event) == Qt::Key_Slash && parts_.editor.is_open()) {
    emit parts_.editor.focus_asked(EditorPart::Search);
  } else if (const Qt::Key key = latin_key(*event); key != Qt::Key_unknown && event->key() > Qt::Key_ydiaeresis) {
    // Qt finds a command's Latin letter only where a Latin layout is installed beside the one in use.
    for (QAction* action : commands_in(modes_->mode() == Mode::Planning ? menuBar()->actions() : actions())) {
      if (action->shortcuts().contains(QKeySequence(QKeyCombination(event->modifiers(), key)))) action->trigger();
    }
  }
}

}  // namespace terrain
