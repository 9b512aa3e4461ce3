#include "app/window/state/session.h"

#include <QFileInfo>
#include <algorithm>

#include "app/export/file_io.h"
#include "core/base/errors.h"
#include "core/batch/event.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/lost_edits.h"
#include "core/steps/transaction.h"

namespace terrain {

Session::Session(Plan first) : history_(std::move(first)), status_(status_of(plan())), unit_(plan().unit) {}

void Session::set_unit(const Unit& unit) {
  if (unit == unit_) return;
  unit_ = unit;
  announce(Motion::Instant);
}

void Session::announce(Motion motion) {
  history_.show_in(unit_);
  for (auto& [number, file] : files_)
    std::visit([this](auto& saved) { saved = in_unit(std::move(saved), unit_); }, file.document);
  if (draft_from_ && in_unit(*before_draft(), unit_) == plan()) draft_from_.reset();
  status_ = status_of(plan());
  emit changed(motion);
}

bool Session::perform_all(const std::vector<Action>& actions, Motion motion) {
  try {
    return change_by(actions, motion);
  } catch (const UserError& error) {
    emit refused(QString::fromUtf8(error.what()));
    return false;
  }
}

bool Session::change_by(const std::vector<Action>& actions, Motion motion) {
  Plan next = plan();
  QStringList losses;
  for (const Action& action : actions) {
    Plan after = apply_action(next, action);
    if (const std::string lost = lost_edits(next, after); !lost.empty()) losses << QString::fromStdString(lost);
    next = std::move(after);
  }
  check_savable(next);
  const bool is_set_up = std::ranges::any_of(actions, changes_set_up);
  if (is_set_up && planned_event() != nullptr && next != plan()) {
    Event event = with_table(*planned_event(), next, false);
    for (QString& loss : losses) loss = tr("Table %1: %2").arg(next.table_number).arg(loss);
    if (!offer_set_up(actions, event, losses) || (!losses.isEmpty() && !may_lose(losses))) return false;
    check_savable(event);
    change_event(event, table_index());
    return true;
  }
  if (!losses.isEmpty() && !may_lose(losses)) return false;
  if (change_plan(std::move(next), !is_set_up)) announce(motion);
  return true;
}

bool Session::change_plan(Plan plan, bool is_edit) {
  if (planned_event() == nullptr || plan == this->plan()) return history_.change_to(std::move(plan), history_.event());
  const Shared<Event> event(with_table(*planned_event(), plan, is_edit));
  check_savable(*event);
  return history_.change_to(std::move(plan), event);
}

QString Session::attempt(const std::vector<Action>& actions, Motion motion) {
  try {
    change_by(actions, motion);
    return {};
  } catch (const UserError& error) {
    return QString::fromUtf8(error.what());
  }
}

void Session::begin_draft(const std::vector<Action>& actions) {
  draft_from_ = history_.place();
  attempt(actions, Motion::Instant);
  if (draft_from_ == history_.place()) draft_from_.reset();
}

void Session::end_draft(bool is_kept) {
  if (!draft_from_) return;
  history_.merge_since(*draft_from_);
  draft_from_.reset();
  if (!is_kept) history_.undo();
  announce(Motion::Instant);
}

void Session::step_back() {
  std::optional<Plan> back = history_.one_step_back();
  try {
    if (back && change_plan(*std::move(back), true)) announce(Motion::Instant);
  } catch (const UserError& error) {
    emit refused(QString::fromUtf8(error.what()));
  }
}

void Session::undo() {
  history_.undo();
  announce(Motion::Instant);
}

void Session::redo() {
  history_.redo();
  announce(Motion::Instant);
}

void Session::begin(const Plan& plan, const QString& path) { resume(plan, path, plan); }

void Session::begin(const Event& event, const QString& path) { resume(event, path, event); }

void Session::resume(const Document& document, const QString& path, Document saved) {
  draft_from_.reset();
  if (const Event* event = std::get_if<Event>(&document)) {
    history_.begin_board(opened_table(*event, 0), Shared(*event));
  } else {
    history_.begin_board(std::get<Plan>(document));
  }
  if (!path.isEmpty()) files_[history_.board_number()] = {path, std::move(saved)};
  announce(Motion::Instant);
}

void Session::turn_to_table(std::size_t index) {
  if (index == table_index()) return;
  end_draft(true);
  history_.turn_to(opened_table(*planned_event(), index));
  announce(Motion::Instant);
}

void Session::change_event(const Event& event, std::size_t index) {
  if (event == *planned_event()) return;
  end_draft(true);
  history_.change_to(opened_table(event, std::min(index, event.tables.size() - 1)), Shared(event));
  announce(Motion::Instant);
}

QString Session::path() const {
  const auto file = files_.find(history_.board_number());
  return file == files_.end() ? QString() : file->second.path;
}

void Session::mark_saved(const QString& path) {
  files_[history_.board_number()] = {path, document()};
  announce(Motion::Instant);
}

bool Session::has_unsaved_edits() const {
  const auto file = files_.find(history_.board_number());
  if (file == files_.end()) return planned_event() != nullptr || is_worth_saving(plan());
  if (planned_event() != nullptr) return std::get<Event>(file->second.document) != *planned_event();
  // Who rolls is saved with a plan, but is nothing to lose.
  return apply_action(std::get<Plan>(file->second.document), UseOwnDice{plan().own_dice}) != plan();
}

bool Session::file_has_changed() const {
  const auto file = files_.find(history_.board_number());
  if (file == files_.end() || !QFileInfo(file->second.path).isFile()) return false;
  try {
    return write_document(open_input(file->second.path, {}).document()) != write_document(file->second.document);
  } catch (const UserError&) {
    return true;
  }
}

}  // namespace terrain
