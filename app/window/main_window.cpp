#include "app/window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QGridLayout>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>

#include <QDropEvent>
#include <QMimeData>
#include "app/render/card_painter.h"
#include "app/render/lettering.h"
#include "app/render/paths.h"
#include "app/window/commands/help_commands.h"
#include "app/window/panel/side_panel.h"
#include "app/window/top_bar.h"
#include "core/board/errors.h"

namespace terrain {
namespace {

constexpr int kNewsMilliseconds = 6000;

QIcon card_icon() {
  constexpr int kSide = 128;
  QPixmap pixmap(kSide, kSide);
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  painter.setRenderHint(QPainter::Antialiasing);
  paint_card(painter, card_box({kSide / 2.0, kSide / 2.0}, kSide * 0.92), std::nullopt);
  painter.end();
  return pixmap;
}

}  // namespace

MainWindow::MainWindow()
    : session_(preferences_.fresh_plan()),
      animator_(session_),
      advice_(session_),
      question_(session_),
      board_(new BoardView(animator_, advice_, question_, this)),
      hint_(new QLabel(this)) {
  files_ = std::make_unique<FileCommands>(session_, preferences_, *menuBar()->addMenu(tr("&File")), *this);
  edits_ = std::make_unique<EditCommands>(session_, advice_, preferences_, *files_, *board_,
                                          *menuBar()->addMenu(tr("&Edit")));
  steps_ =
      std::make_unique<StepCommands>(session_, animator_, advice_, question_, *menuBar()->addMenu(tr("&Generate")));
  view_ = std::make_unique<ViewCommands>(preferences_, animator_, *board_, *menuBar()->addMenu(tr("&View")), *this);
  fill_help_menu(*menuBar()->addMenu(tr("&Help")), *this);
  assemble();

  const auto show_news = [this](const QString& news) { statusBar()->showMessage(news, kNewsMilliseconds); };
  connect(files_.get(), &FileCommands::done, this, show_news);
  connect(edits_.get(), &EditCommands::done, this, show_news);
  connect(steps_.get(), &StepCommands::hinted, this, show_news);
  connect(board_, &BoardView::hinted, this, &MainWindow::show_hint);
  connect(&session_, &Session::changed, this, &MainWindow::show_title);
  // A button that hides hands the focus on to whatever is next, when the board is where keys are of most use.
  connect(
      &session_, &Session::changed, this,
      [this, phase = Phase::Stepping]() mutable {
        if (std::exchange(phase, session_.assessment().phase) != session_.assessment().phase) board_->setFocus();
      },
      Qt::QueuedConnection);

  setAcceptDrops(true);
  setWindowIcon(card_icon());
  resize(QSize(1440, 900).expandedTo(screen()->availableSize() * 0.75).boundedTo(screen()->availableSize()));
  show_title();
  board_->setFocus();
}

MainWindow::~MainWindow() {
  // The widgets refer to the members, so they must go first.
  delete centralWidget();
}

void MainWindow::assemble() {
  auto* centre = new QWidget(this);
  auto* top_bar = new TopBar(session_, preferences_, *files_, *edits_, centre);
  connect(top_bar, &TopBar::seed_left, board_, qOverload<>(&QWidget::setFocus));
  connect(top_bar, &TopBar::step_asked, steps_->next, &QAction::trigger);
  auto* grid = new QGridLayout(centre);
  grid->setContentsMargins({});
  grid->setSpacing(0);
  grid->addWidget(top_bar, 0, 0, 1, 2);
  grid->addWidget(board_, 1, 0);
  grid->addWidget(new SidePanel(session_, animator_, advice_, question_, *steps_, *files_, centre), 1, 1);
  grid->setRowStretch(1, 1);
  grid->setColumnStretch(0, 1);
  setCentralWidget(centre);

  hint_->setTextFormat(Qt::PlainText);
  hint_->setIndent(4);
  hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  statusBar()->addWidget(hint_, 1);
  statusBar()->addPermanentWidget(files_->export_job);
  files_->export_job->hide();
  statusBar()->setSizeGripEnabled(false);
}

void MainWindow::show_hint(const QString& hint) {
  const QString editing =
      session_.plan().board.grid.has_squares() ? tr("Click a square to change it") : tr("Click a piece to change it");
  const QString usual = session_.assessment().phase == Phase::Stepping
                            ? tr("Space: next step · %1 · F1: all keys").arg(editing)
                            : tr("%1 · Drag a piece to move it · N: new board · F1: all keys").arg(editing);
  hint_->setText(hint.isEmpty() ? usual : hint);
}

void MainWindow::show_title() {
  // Qt puts its mark for unsaved changes at "[*]", so that must be doubled in a name.
  QString name =
      session_.path().isEmpty() ? printable(to_qt(session_.plan().title)) : QFileInfo(session_.path()).fileName();
  name.replace("[*]", "[*][*]");
  setWindowTitle(name.isEmpty() ? tr("Terrain Planner[*]") : tr("%1[*] – Terrain Planner").arg(name));
  setWindowModified(session_.has_unsaved_edits());
  if (!board_->selected() && !board_->selected_piece()) show_hint("");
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

void MainWindow::closeEvent(QCloseEvent* event) { event->setAccepted(files_->may_quit()); }

}  // namespace terrain
