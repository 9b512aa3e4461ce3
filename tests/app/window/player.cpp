#include "tests/app/window/player.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDateTime>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QMetaProperty>
#include <QScrollArea>
#include <QSettings>
#include <QTest>
#include <QThreadPool>
#include <QTimer>

#include "app/export/file_io.h"

namespace terrain::test {
namespace {

/// "Blood && &Plunder" reads as "Blood & Plunder".
QString as_shown(QString text) { return text.replace("&&", "\n").remove('&').replace('\n', '&'); }

QAction& item_of(const QWidget& menu, const QString& text) {
  for (QAction* action : menu.actions()) {
    if (action->isEnabled() && as_shown(action->text()).startsWith(text)) return *action;
  }
  throw std::runtime_error("No menu item reads " + text.toStdString());
}

QAbstractButton& button_in(const QWidget& parent, const QString& text) {
  for (QAbstractButton* each : parent.findChildren<QAbstractButton*>()) {
    if (each->isVisible() && as_shown(each->text()).startsWith(text)) return *each;
  }
  throw std::runtime_error("No button reads " + text.toStdString());
}

void let_events_pass() {
  QApplication::processEvents();
  QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  QApplication::processEvents();
}

}  // namespace

void Player::SetUp() {
  QSettings settings;
  settings.clear();
  settings.setValue("speed", "off");
  restart();
}

void Player::restart() {
  window_.reset();
  window_ = std::make_unique<MainWindow>(fixed_seeds());
  window_->setWindowState(Qt::WindowNoState);
  window_->resize(1280, 720);
  window_->show();
  ASSERT_TRUE(QTest::qWaitForWindowActive(window_.get()));
}

void Player::restart_from(const QByteArray& recovery, const std::vector<std::function<void(QWidget&)>>& replies) {
  window_.reset();
  write_file(Recovery::folder() + "/killed.recovery", recovery);
  answering(
      [this] {
        window_ = std::make_unique<MainWindow>(fixed_seeds());
        window_->show();
        let_events_pass();
      },
      replies);
}

QByteArray Player::recovery_file() {
  QTest::qWait(450);
  for (int write = 0; write < 2; ++write) {
    Job::pool().waitForDone();
    QApplication::processEvents();
  }
  QFile file(QDir(Recovery::folder()).entryInfoList({"*.recovery"}).value(0).filePath());
  if (!file.open(QIODevice::ReadOnly)) throw std::runtime_error("There is no recovery file");
  return file.readAll();
}

BoardView& Player::board() const { return dynamic_cast<BoardView&>(named("board")); }

void Player::type_seed(Seed seed) {
  click(named("seed"));
  QTest::keyClicks(&named("seed"), QString::number(seed));
  press("Return");
  ASSERT_EQ(plan().seed, seed);
}

void Player::paste(std::string_view text) {
  QApplication::clipboard()->setText(to_qt(text));
  press("Ctrl+V");
}

void Player::press(const QString& keys, int times) {
  for (int time = 0; time < times; ++time) {
    for (const QString& name : keys.split(' ')) {
      // With no window manager, nothing else hands the keyboard back after a dialog.
      if (QApplication::activePopupWidget() == nullptr && QApplication::activeWindow() != window_.get()) {
        window_->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window_.get()));
      }
      const QKeyCombination key = QKeySequence(name)[0];
      QTest::keyClick(window_->windowHandle(), key.key(), key.keyboardModifiers());
      let_events_pass();
    }
  }
}

void Player::click(QWidget& widget) {
  const QPoint middle = widget.mapTo(widget.window(), widget.rect().center());
  QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {}, middle);
  let_events_pass();
}

QPoint Player::in_window(Point place) const {
  return board().mapTo(window_.get(), board().viewport().on_screen(place).toPoint());
}

void Player::click_at(Point place, Qt::KeyboardModifiers modifiers) {
  QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, modifiers, in_window(place));
  let_events_pass();
}

void Player::right_click_at(Point place) {
  QTest::mouseClick(window_->windowHandle(), Qt::RightButton, {}, in_window(place));
  let_events_pass();
}

QWidget& Player::tile(const QString& name) const {
  dynamic_cast<QScrollArea&>(named("palette")).ensureWidgetVisible(&named(name));
  return named(name);
}

void Player::drag_tile(const QString& name, Point to) {
  QWindow* handle = window_->windowHandle();
  const QWidget& from = tile(name);
  QTest::mousePress(handle, Qt::LeftButton, {}, from.mapTo(window_.get(), from.rect().center()));
  QTest::mouseMove(handle, in_window(to));
  QTest::mouseRelease(handle, Qt::LeftButton, {}, in_window(to));
  let_events_pass();
}

void Player::wait_for_check() {
  ASSERT_TRUE(QTest::qWaitFor([this] { return !window_->advice_model().is_working(); }, 60'000));
  let_events_pass();
}

void Player::accept_until_ready() {
  for (int fix = 0; fix < 2 && window_->session().status().phase == Phase::Balancing; ++fix) press("Ctrl+Return");
  ASSERT_NE(window_->session().status().phase, Phase::Balancing);
}

void Player::keep_sides() {
  ASSERT_TRUE(window_->session().status().standing.is_even());
  if (window_->session().status().is_unfair()) press("K");
}

void Player::click_corner_of(std::string_view square) {
  const Box box = plan().board.box_of(at(square));
  click_at({box.left + 0.4, box.bottom - 0.4});
}

void Player::drag(Point from, Point to) {
  QWindow* handle = window_->windowHandle();
  QTest::mousePress(handle, Qt::LeftButton, {}, in_window(from));
  for (const double share : {0.3, 0.7, 1.0}) QTest::mouseMove(handle, in_window(between(from, to, share)));
  QTest::mouseRelease(handle, Qt::LeftButton, {}, in_window(to));
  let_events_pass();
}

void Player::point_at(QWidget& widget) {
  QTest::mouseMove(window_->windowHandle(), QPoint(1, 1));
  QTest::mouseMove(window_->windowHandle(), widget.mapTo(window_.get(), widget.rect().center()));
  let_events_pass();
}

QWidget& Player::manual() {
  for (QWidget* each : QApplication::topLevelWidgets()) {
    if (each->isVisible() && each->windowTitle() == "Manual") return *each;
  }
  throw std::runtime_error("The manual is not open");
}

void Player::choose(const QString& item) {
  auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
  if (menu == nullptr) throw std::runtime_error("No menu is open");
  menu->setActiveAction(&item_of(*menu, item));
  QTest::keyClick(menu, Qt::Key_Return);
  let_events_pass();
}

void Player::choose_from_menus(const QStringList& items) {
  item_of(*window_->menuBar(), items.front()).menu()->popup({});
  for (const QString& item : items.mid(1)) choose(item);
}

void Player::answering(const std::function<void()>& opening,
                       const std::vector<std::function<void(QWidget&)>>& replies) {
  std::size_t seen = 0;
  const QWidget* behind = QApplication::activeModalWidget();
  QTimer watch;
  QObject::connect(&watch, &QTimer::timeout, [&] {
    QWidget* dialog = QApplication::activeModalWidget();
    // A reply that has been put off must reach its dialog before the next is given.
    if (dialog == nullptr || dialog == behind || dialog->inherits("QProgressDialog") ||
        dialog->inherits("terrain::EventDialog") || dialog->property("awaits-reply").toBool())
      return;
    if (seen < replies.size()) {
      replies[seen++](*dialog);
    } else {
      ADD_FAILURE() << "An unexpected dialog opened: " << dialog->windowTitle();
      dialog->close();
    }
  });
  watch.start(1);
  opening();
  EXPECT_EQ(seen, replies.size()) << "Too few dialogs opened";
}

std::function<void(QWidget&)> Player::pressing(const QString& button_text, std::string* message) {
  return [button_text, message](QWidget& dialog) {
    if (message != nullptr) *message = dynamic_cast<QMessageBox&>(dialog).text().toStdString();
    button_in(dialog, button_text).click();
  };
}

std::function<void(QWidget&)> Player::naming(const QString& path) {
  return [path](QWidget& dialog) {
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    dynamic_cast<QDialog&>(dialog).accept();
  };
}

std::function<void(QWidget&)> Player::later(const std::function<void(QWidget&)>& reply) {
  return [reply](QWidget& dialog) {
    dialog.setProperty("awaits-reply", true);
    auto* timer = new QTimer(&dialog);
    timer->setSingleShot(true);
    QObject::connect(timer, &QTimer::timeout, &dialog, [reply, &dialog] {
      reply(dialog);
      dialog.setProperty("awaits-reply", false);
    });
    timer->start(0);
  };
}

std::function<void(QWidget&)> Player::exporting(const QVariantMap& fields) {
  return [fields](QWidget& dialog) {
    for (const QString& name : fields.keys()) {
      auto* field = dialog.findChild<QWidget*>(name);
      if (auto* list = qobject_cast<QComboBox*>(field)) {
        list->setCurrentIndex(list->findText(fields[name].toString(), Qt::MatchStartsWith));
      } else {
        field->metaObject()->userProperty().write(field, fields[name]);
      }
    }
    button_in(dialog, "Export").click();
  };
}

void Player::export_as(const QString& product, const QString& name) {
  answering([this] { press("Ctrl+E"); }, {exporting({{"product", product}}), naming(scratch().path(name))});
  wait_for_export();
}

void Player::wait_for_export() {
  ASSERT_TRUE(QTest::qWaitFor([] { return Job::pool().activeThreadCount() == 0; }, 60'000));
  let_events_pass();
}

QWidget& Player::named(const QString& name) const {
  for (QWidget* each : window_->findChildren<QWidget*>(name)) {
    if (each->isVisible()) return *each;
  }
  throw std::runtime_error("Nothing on show is called " + name.toStdString());
}

QAbstractButton& Player::button(const QString& text) const { return button_in(*window_, text); }

std::string Player::reading(const QString& name) const {
  const QWidget& widget = named(name);
  const QVariant text = widget.property("text");
  return (text.isValid() ? text.toString() : widget.accessibleDescription()).toStdString();
}

std::string Player::words_on_show() const {
  QStringList lines;
  for (const QWidget* each : window_->findChildren<QWidget*>()) {
    if (each->isVisible()) lines << each->property("text").toString();
  }
  return lines.join('\n').replace(QChar::Nbsp, ' ').toStdString();
}

int play_for_ever() {
  MainWindow window(fixed_seeds());
  window.show();
  Session& session = window.session();
  QTimer clock;
  QObject::connect(&clock, &QTimer::timeout, [&session] {
    if (!session.status().next)
      session.begin(apply_action(started(session.plan().info().id, 1), SetTitle{session.plan().title, ""}));
    session.perform(SetTitle{std::to_string(QDateTime::currentMSecsSinceEpoch()), ""});
    session.perform(NextStep{});
  });
  clock.start(2);
  return QApplication::exec();
}

}  // namespace terrain::test
