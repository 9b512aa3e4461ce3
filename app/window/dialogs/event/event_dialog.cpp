#include "app/window/dialogs/event/event_dialog.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QtConcurrentRun>
#include "app/export/file_io.h"
#include "app/render/paint/paths.h"
#include "app/window/kit/background_job.h"
#include "app/window/kit/layouts.h"
#include "app/window/kit/theme.h"
#include "core/base/limits.h"

namespace terrain {
namespace {

void make_event(QPromise<EventDialog::Outcome>& promise, const BoardSettings& settings, int tables) {
  const auto watcher = [&](double share) {
    stop_if_cancelled(promise);
    promise.setProgressValue(qRound(share * tables) + 1);
  };
  try {
    promise.addResult(EventDialog::Outcome{planned_event(settings, {}, tables, fresh_seed(), watcher), {}});
  } catch (const std::exception& error) {
    promise.addResult(EventDialog::Outcome{{}, QString::fromUtf8(error.what())});
  }
}

}  // namespace

EventDialog::EventDialog(Session& session, const Preferences& preferences, FileCommands& files, QWidget& window)
    : QDialog(&window),
      session_(session),
      preferences_(preferences),
      files_(files),
      count_(new QSpinBox(this)),
      make_(new_button(tr("&Make the tables"), this, "primary")),
      gallery_(new Gallery(this)),
      news_(new_label("", this)) {
  setWindowTitle(tr("An event"));
  count_->setRange(1, limits::kEventTables);
  count_->setValue(8);
  count_->setSuffix(tr(" tables"));
  count_->setAccessibleName(tr("Tables"));
  news_->setObjectName("news");
  news_->setText(
      tr("The tables will all differ and be even, with the open board’s options and your own house rules. With a "
         "collection in use, they share it."));
  auto* foot = new QHBoxLayout;
  const auto add_button = [&](const QString& text, const std::function<void()>& perform) {
    QPushButton* button = buttons_.emplace_back(new_button(text, this));
    button->setEnabled(false);
    connect(button, &QPushButton::clicked, this, perform);
    foot->addWidget(button);
  };
  add_button(tr("&Open and edit"), [this] { open_table(); });
  add_button(tr("&Reroll"), [this] { reroll(); });
  add_button(tr("&Print this table…"), [this] { files_.preview_and_print(event_.plans.at(selected())); });
  foot->addStretch();
  add_button(tr("&Save the plans…"), [this] { save_plans(); });
  add_button(tr("&Export the pack…"), [this] { export_pack(); });
  QPushButton* close = new_button(tr("Close"), this);
  connect(close, &QPushButton::clicked, this, &QDialog::reject);
  foot->addWidget(close);
  make_->setDefault(true);
  new_column({new_row({count_, make_, Stretched{.widget = news_, .is_centred = true}}), Stretched{gallery_}, foot},
             this);

  connect(make_, &QPushButton::clicked, this, &EventDialog::make);
  connect(gallery_, &QListWidget::itemDoubleClicked, this, &EventDialog::open_table);
  connect(&session, &Session::changed, this, &EventDialog::follow_edit);
  connect(&making_, &QFutureWatcherBase::progressValueChanged, this,
          [this](int table) { news_->setText(tr("Making table %1").arg(table)); });
  connect(&making_, &QFutureWatcherBase::finished, this, [this] {
    make_->setText(tr("&Make the tables"));
    take(making_.isCanceled() ? Outcome{{}, tr("Stopped.")} : making_.result());
  });
  resize(window.size() * 0.85);
}

EventDialog::~EventDialog() {
  making_.cancel();
  making_.waitForFinished();
}

bool EventDialog::may_replace(const QString& choice_model, const QString& answer) {
  QMessageBox box(QMessageBox::Question, windowTitle(), choice_model, QMessageBox::Cancel, this);
  const QPushButton* replace = box.addButton(answer, QMessageBox::DestructiveRole);
  box.setDefaultButton(QMessageBox::Cancel);
  box.exec();
  return box.clickedButton() == replace;
}

void EventDialog::make() {
  if (making_.isRunning()) {
    making_.cancel();
    return;
  }
  if (!event_.plans.empty() &&
      !may_replace(tr("New tables will replace all of these, and any edits to them."), tr("&Replace the tables")))
    return;

  make_->setText(tr("S&top"));
  making_.setFuture(
      run_in_background<Outcome>([settings = files_.settings(), tables = count_->value()](QPromise<Outcome>& promise) {
        make_event(promise, settings, tables);
      }));
}

void EventDialog::take(const Outcome& outcome) {
  news_->setText(outcome.failure);
  if (outcome.event.plans.empty()) return;
  event_ = outcome.event;
  opened_.reset();
  gallery_->clear();
  for (std::size_t index = 0; index < event_.plans.size(); ++index) show_table(index);
  gallery_->setCurrentRow(0);
  gallery_->setFocus();
  edited_.clear();
  for (QPushButton* button : buttons_) button->setEnabled(true);
  // From here on Enter opens the selected table.
  buttons_.front()->setDefault(true);
  QStringList suggestion_model;
  for (const std::string& line : event_.advice) suggestion_model << to_qt(line);
  news_->setText(suggestion_model.isEmpty() ? tr("Pick a table to edit, reroll or print it.")
                                            : suggestion_model.mid(0, 3).join(' '));
}

void EventDialog::show_table(std::size_t index) {
  const Plan& table = event_.plans.at(index);
  gallery_->show_board(static_cast<int>(index), table,
                       tr("Table %1: %2 pieces").arg(table.table_number).arg(table.board.pieces.size()));
}

void EventDialog::put_in_window(std::size_t index) {
  opened_.reset();
  session_.begin(event_.plans.at(index));
  opened_ = session_.history().board_number();
}

void EventDialog::open_table() {
  // A table's edits are kept in the event, so only another board needs saving.
  if (!is_table_open() && !files_.may_leave_board()) return;
  put_in_window(selected());
  accept();
}

void EventDialog::follow_edit() {
  const Plan& plan = session_.plan();
  if (!is_table_open()) return;
  const auto index = static_cast<std::size_t>(plan.table_number - 1);
  // Under another collection it is no longer a table of this event.
  if (plan.rule_set != event_.plans.at(index).rule_set || plan == event_.plans[index]) return;
  replace_table(event_, plan);
  edited_.insert(index);
  show_table(index);
}

void EventDialog::reroll() {
  const std::size_t index = selected();
  if (edited_.contains(index) &&
      !may_replace(tr("Rerolling table %1 will lose your edits to it.").arg(index + 1), tr("&Reroll it")))
    return;
  if (!files_.attempt([&] { reroll_table(event_, index, fresh_seed()); })) return;
  edited_.erase(index);
  show_table(index);
  if (!is_table_open()) return;
  // The table that is open has a different share of the collection now.
  put_in_window(static_cast<std::size_t>(session_.plan().table_number - 1));
}

void EventDialog::export_pack() {
  if (files_.export_job->is_running()) return;
  const QString path = files_.ask_for_path(tr("Export the pack"), "pdf", tr("event"));
  if (path.isEmpty()) return;
  files_.export_map->setEnabled(false);
  files_.export_job->start(
      [event = event_, options = preferences_.export_choices().options](const PdfPack::Watcher& watcher) {
        PdfPack pack(options);
        pack.add(event, watcher);
        return pack.finish();
      },
      path);
}

void EventDialog::save_plans() {
  const QString path = files_.ask_for_path(tr("Save a plan for each table"), ending_of(Format::Plan), tr("event"));
  if (path.isEmpty()) return;
  const auto path_of = [&path](const Plan& table) { return with_suffix(path, QString::number(table.table_number)); };
  const bool replaces =
      std::ranges::any_of(event_.plans, [&](const Plan& table) { return QFile::exists(path_of(table)); });
  if (replaces && QMessageBox::question(this, windowTitle(),
                                        tr("There are plans of that name already. Replace them?")) != QMessageBox::Yes)
    return;
  const auto write_all = [&] {
    for (const Plan& table : event_.plans) write_file(path_of(table), encoded(table, Format::Plan, {}));
  };
  if (files_.attempt(write_all))
    news_->setText(tr("Saved %1 and so on.").arg(QFileInfo(path_of(event_.plans.front())).fileName()));
}

}  // namespace terrain
