#include "app/window/state/session.h"

#include <QFileInfo>

#include "app/export/file_io.h"
#include "core/base/errors.h"
#include "core/io/plan_file/plan_file.h"
#include "core/play/kept_edits.h"

namespace terrain {

Session::Session(Plan first) : history_(std::move(first)), status_(status_of(plan())) {}

void Session::announce(Motion motion) {
  if (draft_from_ && *before_draft() == plan()) draft_from_.reset();
  status_ = status_of(plan());
  emit changed(motion);
}

void Session::perform(const Action& action, Motion motion) {
  if (const QString reason = attempt({action}, motion); !reason.isEmpty()) emit refused(reason);
}

QString Session::attempt(const std::vector<Action>& actions, Motion motion) {
  try {
    Plan next = apply_actions(plan(), actions);
    check_savable(next);
    const std::string losses = lost_edits(plan(), next);
    if (history_.change_to(std::move(next))) announce(motion);
    if (!losses.empty()) emit lost(QString::fromStdString(losses));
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
  if (back && history_.change_to(*std::move(back))) announce(Motion::Instant);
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

void Session::resume(Plan plan, const QString& path, Plan saved) {
  draft_from_.reset();
  history_.begin_board(std::move(plan));
  if (!path.isEmpty()) files_[history_.board_number()] = {path, std::move(saved)};
  announce(Motion::Instant);
}

QString Session::path() const {
  const auto file = files_.find(history_.board_number());
  return file == files_.end() ? QString() : file->second.path;
}

void Session::mark_saved(const QString& path) {
  files_[history_.board_number()] = {path, plan()};
  announce(Motion::Instant);
}

bool Session::has_unsaved_edits() const {
  const auto file = files_.find(history_.board_number());
  if (file == files_.end()) return is_worth_saving(plan());
  // Who rolls is saved with a plan, but is nothing to lose.
  return apply_action(file->second.plan, UseOwnDice{plan().own_dice}) != plan();
}

bool Session::file_has_changed() const {
  const auto file = files_.find(history_.board_number());
  if (file == files_.end() || !QFileInfo(file->second.path).isFile()) return false;
  try {
    return write_plan(open_input(file->second.path, {}).plan) != write_plan(file->second.plan);
  } catch (const UserError&) {
    return true;
  }
}

}  // namespace terrain
