#include "app/window/shell/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDropEvent>
#include <QFileInfo>
#include <QFileOpenEvent>
#include <QGridLayout>
#include <QIcon>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include "app/render/paint/paths.h"
#include "app/render/paint/text_painter.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/keys.h"
#include "app/window/kit/menu_items.h"
#include "app/window/menus/menus.h"
#include "app/window/panels/panels.h"
#include "app/window/shell/event_bar.h"
#include "app/window/shell/top_bar.h"
#include "core/base/errors.h"

namespace terrain {
namespace {

constexpr int kNewsMilliseconds = 6000;
constexpr QSize kSmallestWindow(900, 480);
constexpr QSize kUsualWindow(1440, 900);

}  // namespace

MainWindow::MainWindow(const SeedSource& seeds)
    : session_(preferences_.settings_for(*preferences_.last_rule_set()), seeds, *this),
      starting_settings_(session_, preferences_),
      unsaved_text_(*this),
      animator_(session_),
      advice_model_(session_),
      choice_model_(session_),
      own_rolls_(session_, *this),
      recovery_(session_, unsaved_text_, preferences_, *this),
      board_(new BoardView(animator_, advice_model_, choice_model_, this)),
      editor_(session_, advice_model_, *board_),
      hint_(new QLabel(this)) {
  QMenu& file_menu = *menuBar()->addMenu(tr("&File"));
  files_ = std::make_unique<FileCommands>(session_, preferences_, file_menu, *this);
  rule_sets_ = std::make_unique<RuleSetCommands>(session_, preferences_, starting_settings_, *files_, *this);
  exports_ = std::make_unique<ExportCommands>(session_, preferences_, files_->dialogs, file_menu, *this);
  // Adding it again moves it to the foot.
  file_menu.addAction(files_->quit);
  edits_ = std::make_unique<EditCommands>(session_, editor_, preferences_, *files_, *board_,
                                          *menuBar()->addMenu(tr("&Edit")));
  steps_ = std::make_unique<StepCommands>(session_, animator_, advice_model_, choice_model_, own_rolls_,
                                          *menuBar()->addMenu(tr("&Generate")));
  QMenu& terrain_menu = *menuBar()->addMenu(tr("&Terrain"));
  const TerrainActions terrain = fill_terrain_menu(terrain_menu, session_, preferences_, *files_, *rule_sets_, *this);
  events_ = std::make_unique<EventCommands>(session_, preferences_, *files_, *edits_, terrain, terrain_menu, *this);
  QMenu& view_menu = *menuBar()->addMenu(tr("&View"));
  view_ = std::make_unique<ViewCommands>(preferences_, animator_, *board_, view_menu, *this);
  modes_ = std::make_unique<Modes>(session_, *steps_, *view_, *board_, view_menu, *this);
  QMenu& help_menu = *menuBar()->addMenu(tr("&Help"));
  fill_help_menu(help_menu, session_, *this);
  connect(&session_, &Session::changed, this, [this] { refresh_commands(*menuBar()); });
  assemble(help_menu);
  session_.may_lose = [this](const QStringList& losses) {
    return confirm_loss(*this, losses.join('\n'), tr("Your other edits would be kept."), tr("Change it &anyway"));
  };
  connect(&session_, &Session::refused, &files_->dialogs, &FileDialogs::report);
  unsaved_text_.set_opener("markers", [this](const QString&) { edits_->edit_markers(); });
  unsaved_text_.set_opener("table-size", [this](const QString&) { ask_and_resize(session_, preferences_, *this); });
  unsaved_text_.set_opener("option",
                           [this](const QString& key) { ask_for_option(session_, key.toStdString(), *this); });
  const auto show_news = [this](const QString& news) { statusBar()->showMessage(news, kNewsMilliseconds); };
  connect(&files_->dialogs, &FileDialogs::done, this, show_news);
  connect(edits_.get(), &EditCommands::done, this, show_news);
  connect(steps_.get(), &StepCommands::hinted, this, show_news);
  connect(steps_.get(), &StepCommands::going_on, &editor_, &Editor::make_way);
  connect(&own_rolls_, &OwnRolls::hinted, this, show_news);
  connect(&own_rolls_, &OwnRolls::changed, board_,
          [this] { board_->set_awaited(own_rolls_.prompt() != nullptr ? own_rolls_.prompt()->square : std::nullopt); });
  connect(&recovery_, &Recovery::failed, this, show_news);
  connect(&board_->requests(), &BoardRequests::asked, this, [this](const Action& action) {
    if (const RevealCardOn* turn = std::get_if<RevealCardOn>(&action)) own_rolls_.ask_for_card(turn->square);
  });
  connect(&board_->requests(), &BoardRequests::hinted, this, &MainWindow::show_hint);
  connect(&session_, &Session::changed, this, &MainWindow::show_title);
  // A button that hides hands the focus on to whatever is next, when the board is where keys are of most use.
  connect(
      &session_, &Session::changed, this,
      [this, phase = Phase::Stepping]() mutable {
        if (std::exchange(phase, session_.status().phase) != session_.status().phase && !editor_.is_open())
          board_->setFocus();
      },
      Qt::QueuedConnection);

  setAcceptDrops(true);
  setWindowIcon(QIcon(":/resources/desktop/terrain-planner.png"));
  // The text follows the window's size. Were the size to follow the text as well, large type would widen the window for
  // good, which Wayland takes as a fatal error in one that is maximised.
  layout()->setSizeConstraint(QLayout::SetNoConstraint);
  setMinimumSize(kSmallestWindow.boundedTo(screen()->availableSize() * 0.9));
  // A window as large as the screen would have its foot pushed off by its own title bar.
  const QSize room = screen()->availableSize();
  resize(kUsualWindow.expandedTo(room * 0.75).boundedTo(room * 0.9));
  if (preferences_.geometry().isEmpty() && size().boundedTo(kUsualWindow) != kUsualWindow)
    setWindowState(Qt::WindowMaximized);
  if (restoreGeometry(preferences_.geometry())) setWindowState(windowState() & ~Qt::WindowFullScreen);
  if (recovery_.start()) {
    statusBar()->showMessage(
        session_.document().is_event
            ? tr("The program did not close properly last time. This is the event as you left it.")
            : tr("The program did not close properly last time. This is the board as you left it."),
        3 * kNewsMilliseconds);
  }
  show_title();
  board_->setFocus();
}

MainWindow::~MainWindow() {
  // The widgets refer to the members, so they must go first.
  delete findChild<EventDialog*>();
  delete centralWidget();
}

void MainWindow::open(const QString& path) {
  // Text that a crash has left belongs to the board that it has left.
  unsaved_text_.reopen();
  files_->open(path);
}

void MainWindow::assemble(const QMenu& help_menu) {
  auto* centre = new QWidget(this);
  auto* top_bar =
      new TopBar(session_, preferences_, *files_, *rule_sets_, *exports_, *edits_, *steps_->own_dice, centre);
  connect(top_bar, &TopBar::seed_left, board_, qOverload<>(&QWidget::setFocus));
  connect(top_bar, &TopBar::step_asked, steps_->next, &QAction::trigger);
  auto* grid = new QGridLayout(centre);
  grid->setContentsMargins({});
  grid->setSpacing(0);
  grid->addWidget(top_bar, 0, 0, 1, 2);
  auto* event_bar = new EventBar(session_, *events_, centre);
  grid->addWidget(event_bar, 1, 0, 1, 2);
  grid->addWidget(board_, 2, 0);
  const PanelSources sources{session_, animator_, advice_model_, choice_model_, own_rolls_, editor_,
                             *board_,  *steps_,   *edits_,       *files_,       *exports_,  *modes_->walk};
  grid->addWidget(new Panels(sources, *modes_, {view_->turn_view, modes_->toggle}, centre), 2, 1);
  modes_->set_parts({menuBar(), statusBar(), top_bar, event_bar}, help_menu.actions() << files_->quit);
  grid->setRowStretch(2, 1);
  grid->setColumnStretch(0, 1);
  setCentralWidget(centre);

  hint_->setTextFormat(Qt::PlainText);
  hint_->setIndent(4);
  hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  statusBar()->addWidget(hint_, 1);
  // Left to itself, the bar brings the hint back under a message whenever the window is shown or maximised.
  connect(statusBar(), &QStatusBar::messageChanged, hint_,
          [this](const QString& news) { hint_->setVisible(news.isEmpty()); });
  statusBar()->addPermanentWidget(exports_->progress_bar);
  exports_->progress_bar->hide();
  statusBar()->setSizeGripEnabled(false);
}

void MainWindow::show_hint(const QString& hint) {
  const QString editing = tr("Click a piece to change it");
  const QString usual =
      session_.status().phase == Phase::Stepping
          ? (own_rolls_.prompt() != nullptr ? tr("Backspace: take one back · %1 · F1: all keys")
                                            : tr("Space: next step · %1 · F1: all keys · Shift+F1: the guide"))
                .arg(editing)
          : tr("%1, or drag it · N: new board · F1: all keys").arg(editing);
  hint_->setText(hint.isEmpty() ? usual : hint);
}

void MainWindow::show_title() {
  // Qt puts its mark for unsaved changes at "[*]", so that must be doubled in a name.
  const Document& document = session_.document();
  QString name = session_.path().isEmpty()
                     ? printable(to_qt(document.is_event ? document.event.name : session_.plan().title))
                     : QFileInfo(session_.path()).fileName();
  name.replace("[*]", "[*][*]");
  setWindowTitle(name.isEmpty() ? tr("Terrain Planner[*]") : tr("%1[*] – Terrain Planner").arg(name));
  setWindowModified(session_.has_unsaved_edits());
  if (board_->selection().current() == Selection()) show_hint("");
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

/// A file that is opened from the Finder comes as an event, and not as an argument.
bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::FileOpen) return false;
  open(static_cast<QFileOpenEvent*>(event)->file());
  return true;
}

bool MainWindow::may_quit() {
  if (!may_close_forms(*this) || !exports_->may_quit() || !files_->may_leave_board()) return false;
  const QString unwritten = preferences_.unwritten_work_text();
  return unwritten.isEmpty() ||
         confirm_loss(*this, unwritten, tr("Quitting now loses what you changed."), tr("&Quit anyway"));
}

void MainWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(may_quit());
  if (!event->isAccepted()) return;
  // A form that was left open would ask again while the program ends, and its answer would count for nothing.
  close_forms(*this);
  preferences_.set_geometry(saveGeometry());
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape && editor_.is_open()) {
    editor_.close(false);
  } else if (event->key() == Qt::Key_Escape) {
    modes_->leave();
  } else if (const Qt::Key key = latin_key(*event); key != Qt::Key_unknown && event->key() > Qt::Key_ydiaeresis) {
    // Qt finds a command's Latin letter only where a Latin layout is installed beside the one in use.

    for (QAction* action : commands_in(modes_->mode() == Mode::Planning ? menuBar()->actions() : actions())) {
      if (action->shortcuts().contains(QKeySequence(QKeyCombination(event->modifiers(), key)))) action->trigger();
    }
  }
}

}  // namespace terrain
