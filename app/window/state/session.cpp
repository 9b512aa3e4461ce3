#include "app/window/state/session.h"

#include <QScopedValueRollback>
#include <algorithm>
#include <utility>

#include "app/window/kit/fields.h"
#include "app/window/kit/form_dialog.h"
#include "app/window/kit/question.h"
#include "app/window/kit/tr.h"
#include "app/window/kit/wait_for.h"
#include "core/base/errors.h"
#include "core/event/event.h"
#include "core/io/plan_file/document_file.h"

namespace terrain {
namespace {

/// Who rolls is saved with a plan, but is nothing to lose.
bool differs_at_most_in_dice(const Table& saved, const Table& table) {
  if (saved == table) return true;
  Plan plan = *saved.plan;
  plan.own_dice = table.plan->own_dice;
  return plan == *table.plan;
}

/// The answers are every table, and then only the open one.
Question scope_question(const Action& action, int table_number) {
  QString text = tr("Is this option for every table of the event, or only for table %1?");
  if (std::holds_alternative<ResizeTable>(action))
    text = tr("Is this size for every table of the event, or only for table %1?");
  if (std::holds_alternative<Customise>(action))
    text = tr("Are these house rules for every table of the event, or only for table %1?");
  return {text.arg(table_number),
          tr("Each table keeps its dice and your edits, as far as they still apply."),
          {{tr("&Every table")}, {tr("&Only this table")}},
          1};
}

}  // namespace

void Session::State::change_to(Document document) {
  check_savable(document);
  history.change_to(std::move(document));
}

void Session::State::keep_draft() {
  if (draft_from) history.merge_since(*draft_from);
  draft_from.reset();
}

void Session::State::settle() {
  history.show(in_unit(history.document(), unit));
  for (auto& [number, file] : files) file.document = in_unit(std::move(file.document), unit);
  const Document& document = history.document();
  if (draft_from && in_unit(history.document_at(*draft_from), unit).plan() == document.plan()) draft_from.reset();
  // A plan that needs no more than it is stored with is not held twice.
  plan =
      document.event.collection() ? Shared(opened_table(document, document.open)) : document.tables[document.open].plan;
  status = status_of(*plan);
}

Session::Session(const BoardSettings& first, SeedSource seeds, QWidget& window)
    : state_{History(new_plan(first, seeds())), first.unit}, seeds_(std::move(seeds)), window_(window) {
  state_.settle();
}

std::optional<Session::State> Session::worked_out(const QString& label, Work work) {
  if (is_busy_) return std::nullopt;
  const QScopedValueRollback busy(is_busy_, true);
  return wait_for_result(window_, label,
                         [state = state_, shared = Shared(std::move(work))](const Progress& progress) mutable {
                           (*shared)(state, progress);
                           state.settle();
                           return std::move(state);
                         });
}

bool Session::commit(std::optional<State> next, Motion motion) {
  if (!next) return false;
  const QString losses = to_qt(std::exchange(next->losses, {})).join('\n');
  if (!losses.isEmpty() &&
      !confirm_loss(window_, losses, tr("Your other edits would be kept."), tr("Change it &anyway")))
    return false;
  state_ = *std::move(next);
  emit changed(motion);
  return true;
}

bool Session::run(const QString& label, Work work) {
  try {
    return commit(worked_out(label, std::move(work)), Motion::Instant);
  } catch (const UserError& error) {
    show_warning(window_, QString::fromUtf8(error.what()));
    return false;
  }
}

bool Session::change_by(const std::vector<Action>& actions, Motion motion) {
  std::optional<State> next = worked_out(tr("Changing the board"), [actions](State& state, const Progress&) {
    Document changed = state.history.document();
    for (const Action& action : actions) changed = with_action(std::move(changed), action, state.losses);
    state.change_to(std::move(changed));
  });
  if (!next || next->history.document() == document()) return next.has_value();
  if (!document().is_event || std::ranges::none_of(actions, changes_set_up)) return commit(std::move(next), motion);
  const std::optional<std::size_t> scope =
      document().tables.size() > 1 ? ask_question(window_, scope_question(actions.back(), plan().table_number)) : 0;
  if (scope == 0) {
    next = worked_out(tr("Changing the tables"), [actions, one = *next](State& state, const Progress& progress) {
      Document all = one.history.document();
      state.losses = one.losses;
      for (const Action& action : actions) all = with_set_up(std::move(all), action, state.losses, progress);
      state.change_to(std::move(all));
    });
  }
  return scope && commit(std::move(next), motion);
}

bool Session::perform_all(const std::vector<Action>& actions, Motion motion) {
  try {
    return change_by(actions, motion);
  } catch (const UserError& error) {
    show_warning(window_, QString::fromUtf8(error.what()));
    return false;
  }
}

QString Session::attempt(const std::vector<Action>& actions, Motion motion) {
  try {
    return change_by(actions, motion) ? QString() : tr("That was called off, and nothing has changed.");
  } catch (const UserError& error) {
    return QString::fromUtf8(error.what());
  }
}

bool Session::change(const QString& label, const DocumentChange& changed_document) {
  return run(label, [changed_document](State& state, const Progress& progress) {
    state.keep_draft();
    state.change_to(changed_document(state.history.document(), progress));
  });
}

void Session::step_back() {
  run(tr("Going back"), [](State& state, const Progress&) {
    const Plan& present = state.history.plan();
    if (std::optional<Plan> back = state.history.one_step_back())
      state.change_to(
          with_plan(state.history.document(), *std::move(back), !present.is_of_game(present.log.back()->key)));
  });
}

void Session::undo() {
  run(tr("Undoing"), [](State& state, const Progress&) { state.history.undo(); });
}

void Session::redo() {
  run(tr("Redoing"), [](State& state, const Progress&) { state.history.redo(); });
}

void Session::set_unit(const Unit& unit) {
  if (unit != state_.unit) run(tr("Changing the unit"), [unit](State& state, const Progress&) { state.unit = unit; });
}

void Session::turn_to_table(std::size_t index) {
  if (index == document().open) return;
  run(tr("Opening the table"), [index](State& state, const Progress&) {
    state.keep_draft();
    Document turned = state.history.document();
    turned.open = index;
    state.history.show(std::move(turned));
  });
}

void Session::begin_draft(const std::vector<Action>& actions) {
  state_.draft_from = history().place();
  attempt(actions, Motion::Instant);
  if (state_.draft_from == history().place()) state_.draft_from.reset();
}

const Plan* Session::before_draft() const {
  return state_.draft_from ? &history().document_at(*state_.draft_from).plan() : nullptr;
}

void Session::end_draft(bool is_kept) {
  if (!state_.draft_from) return;
  run(tr("Changing the board"), [is_kept](State& state, const Progress&) {
    state.keep_draft();
    if (!is_kept) state.history.undo();
  });
}

bool Session::begin(const Document& document, const SavedFile& file) {
  return run(tr("Opening"), [document, file](State& state, const Progress&) {
    state.draft_from.reset();
    state.history.begin_board(document);
    if (!file.path.isEmpty()) state.files[state.history.board_number()] = file;
  });
}

Session::SavedFile Session::file() const {
  const auto known = state_.files.find(history().board_number());
  return known != state_.files.end() ? known->second : SavedFile();
}

void Session::mark_saved(const QString& path) {
  state_.files[history().board_number()] = {path, document()};
  emit changed(Motion::Instant);
}

bool Session::has_unsaved_edits() const {
  const SavedFile saved = file();
  if (saved.path.isEmpty()) return is_worth_saving(document());
  return saved.document.event != document().event ||
         !std::ranges::equal(saved.document.tables, document().tables, differs_at_most_in_dice);
}

}  // namespace terrain
