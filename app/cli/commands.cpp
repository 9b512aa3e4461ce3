#include "app/cli/commands.h"

#include <fmt/format.h>

#include <QElapsedTimer>
#include <QFileInfo>
#include <map>
#include "app/cli/output.h"
#include "app/cli/warnings.h"
#include "app/export/file_io.h"
#include "app/export/kept_inputs.h"
#include "app/export/pdf.h"
#include "core/analysis/packing_list.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/batch/board_search.h"
#include "core/batch/seed_run.h"
#include "core/event/event.h"
#include "core/event/shortfalls.h"
#include "core/io/collection_sheet/collection_sheet.h"
#include "core/io/reports/reports.h"
#include "core/placement/pieces/dressing.h"
#include "core/play/actions.h"
#include "core/play/advice/status.h"
#include "core/play/set_up/change_settings.h"
#include "core/play/stepping/stepping.h"
#include "core/rules/house_rules.h"
#include "core/transaction/transaction.h"

namespace terrain {
namespace {

void print(const Console& console, const std::string& text) {
  if (!(console.out << text)) throw FileError("standard output: it could not be written.");
}

void warn(const Console& console, const std::vector<std::string>& sentences) {
  for (const std::string& sentence : sentences) console.notes << "Warning: " << sentence << '\n';
}

/// Counts the boards on one line of the terminal, which it wipes when all are done.
class BoardCounter {
 public:
  BoardCounter(const Console& console, int total) : console_(console), total_(total) { clock_.start(); }

  void show(int done) {
    constexpr qint64 kMilliseconds = 250;
    if (!console_.notes_are_watched || (done < total_ ? clock_.elapsed() < kMilliseconds : !shown_)) return;
    console_.notes << fmt::format("{:30}\r", done < total_ ? fmt::format("{} of {} boards", done, total_) : "")
                   << std::flush;
    clock_.restart();
    shown_ = true;
  }

 private:
  const Console& console_;
  int total_;
  QElapsedTimer clock_;
  bool shown_ = false;
};

/// Dresses a board that is not dressed yet, if that was asked for. One that cannot be is left as it is.
Plan dressed_if_asked(Plan plan, const Request& request) {
  if (!request.dress || is_dressed(plan.board)) return plan;
  try {
    return apply_action(plan, DressTable{});
  } catch (const ChoiceError&) {
    if (next_prompt(plan)) throw;
    return plan;
  }
}

void warn_if_undressed(const Plan& plan, const Request& request, const Console& console) {
  if (request.dress && !is_dressed(plan.board))
    warn(console, {plan.rules().has_collection
                       ? "the table is not dressed, as there is too little scatter left in the collection."
                       : "the table is not dressed, as there is too little room."});
}

std::string dressing_text(const Plan& plan) {
  Board dressing;
  std::ranges::copy_if(plan.board.pieces, std::back_inserter(dressing.pieces), &Piece::is_dressing);
  return dressing.pieces.empty() ? ""
                                 : "\nDressed with " + listed(packing_list_of(dressing, plan.rules()), "and") + ".\n";
}

std::string story_of(const Plan& dealt, const Plan& result, bool balance) {
  std::string text = title_text(dealt) + '\n' + log_text(dealt) + '\n' + board_text(dealt) + '\n' +
                     suggestions_text(dealt, fixes_for(dealt, 1));
  if (balance && result != dealt) text += "\nWith the fix:\n\n" + board_text(result);
  return text;
}

Collection collection_for(const Request& request, const RuleTables& rules, const Console& console) {
  const Sheet sheet = open_sheet(request.collection_file, rules);
  const std::string source = source_name(request.collection_file).toStdString();
  Collection collection = collection_of(sheet, source, rules);
  for (const std::string& note : notes_on(sheet, rules)) console.notes << source << ": " << note << '\n';
  return collection;
}

/// The one that is asked for, or else the one that the table's size was given in.
Unit unit_for(const Request& request, TableSize table) {
  return request.unit.value_or(request.table_unit.value_or(unit_of_size(table)));
}

BoardSettings settings_for(const Request& request, const Console& console) {
  BoardSettings settings = request.settings;
  const std::string source = request.rules_file.toStdString();
  const std::string rules = request.rules_file.isEmpty() ? "" : open_text(request.rules_file);
  if (const std::string id = request.names_rule_set ? "" : rule_set_of_house_rules(rules, source); !id.empty()) {
    if (std::ranges::none_of(rule_sets(), [&id](const Shared<RuleSet>& each) { return each->info.id == id; }))
      throw FileError(source + ": these rules are for " + in_quotes(id) + ". Give its generator with --system.");
    settings.rule_set = rule_set_named(id);
  }
  std::optional<Collection> collection;
  if (!request.collection_file.isEmpty()) collection = collection_for(request, settings.rule_set->rules, console);
  settings.rule_set = customised(*settings.rule_set, rules, std::move(collection), source);
  settings.max_gap = request.max_gap.value_or(max_gap_under(*settings.rule_set));
  settings.unit = unit_for(request, settings.table.value_or(settings.rule_set->info.table_sizes.front()));
  if (request.unit) settings.options.erase(std::string(kUnitsOption));
  warn(console, warnings_about(settings));
  return settings;
}

std::string line_for(const Plan& plan, const Request& request) {
  return request.json ? board_json(plan) + '\n' : summary_text(plan, request.balance || !request.tests.empty());
}

void print_tables(const Document& document, const Request& request, const Console& console) {
  const bool lists_boxes = !request.json && request.command == Command::Event;
  for (std::size_t index = 0; index < document.tables.size(); ++index) {
    const Plan& table = document.table(index);
    print(console, request.json ? line_for(table, request) : document.about_table(index, summary_text(table)));
    if (lists_boxes) print(console, "  " + listed(packing_list_of(table.board, table.rules()), "and") + '\n');
  }
  for (const std::string& sentence : shortfalls_of(document))
    (lists_boxes ? console.out : console.notes) << sentence << '\n';
}

void plan_event(const Request& request, const Console& console) {
  Event event;
  event.settings = settings_for(request, console);
  event.tests = request.tests;
  event.is_alike = request.alike;
  event.collection_name = QFileInfo(request.collection_file).fileName().left(limits::kNameLength).toStdString();
  Output output(request, console);
  BoardCounter progress(console, request.tables);
  const Document document = with_more_tables(Document(event), request.tables, request.seed, [&](double share) {
    progress.show(static_cast<int>(share * request.tables));
  });
  progress.show(request.tables);
  output.add(document);
  print_tables(document, request, console);
  output.finish();
}

void say(const Request& request, const Console& console) { print(console, request.text); }

void list_rule_sets(const Request& request, const Console& console) {
  print(console, request.json ? rule_sets_json() + '\n' : rule_sets_text());
}

void show_odds(const Request& request, const Console& console) {
  const Plan blank = new_plan(settings_for(request, console), 0);
  print(console, request.json ? odds_json(odds_for(blank)) + '\n' : odds_text(odds_for(blank), blank.max_gap));
}

/// A board depends only on its seed, so boards are made side by side and printed in order.
void list_boards(const Request& request, const BoardSettings& settings, const Console& console) {
  SeedRun<std::string> lines(request.seed, request.count, static_cast<unsigned>(request.jobs), [&](Seed seed) {
    Plan plan = finish_from_seed(new_plan(settings, seed));
    return line_for(dressed_if_asked(request.balance ? balanced(std::move(plan)) : std::move(plan), request), request);
  });
  BoardCounter progress(console, request.count);
  for (int made = 0; made < request.count; ++made) {
    print(console, lines.next());
    progress.show(made + 1);
  }
}

void generate(const Request& request, const Console& console) {
  const BoardSettings settings = settings_for(request, console);
  if (request.count > 1 && request.output.isEmpty() && request.tests.empty()) {
    list_boards(request, settings, console);
    return;
  }
  BoardSearch search(settings, filter_from(request.tests, settings), request.seed, static_cast<unsigned>(request.jobs));
  Output output(request, console);
  BoardCounter progress(console, request.count);
  for (int made = 0; made < request.count; ++made) {
    const Plan dealt = search.next([](int /*missed*/) { HeldSignals::check(); });
    const Plan fixed = request.balance ? balanced(dealt) : dealt;
    const Plan plan = dressed_if_asked(fixed, request);
    warn_if_undressed(plan, request, console);
    output.add(plan);
    print(console, request.count == 1 && !request.json ? story_of(dealt, fixed, request.balance) + dressing_text(plan)
                                                       : line_for(plan, request));
    progress.show(made + 1);
  }
  output.finish();
}

/// Any size or largest gap that the command line gives is put on the board, or on every table.
Document read_file(const QString& path, const Request& request, const Console& console) {
  const Input input = open_input(path, request.settings, request.settings.table);
  if (input.note) console.notes << *input.note << '\n';
  const std::optional<TableSize> table = request.settings.table;
  Document document = input.document;
  const Unit unit = unit_for(request, table.value_or(document.plan().chosen_table()));
  if (request.unit) {
    for (Table& each : document.tables) each.plan = Shared(only_in_unit(*each.plan, unit));
  }
  document = in_unit(std::move(document), unit);
  std::vector<std::string> losses;
  if (table) document = with_set_up(std::move(document), ResizeTable{*table}, losses);
  if (request.max_gap) document = with_action(std::move(document), SetMaxGap{*request.max_gap}, losses);
  const std::string source = source_name(path).toStdString();
  if (!losses.empty() && is_same_file(path, request.output))
    throw FileError(source + ": " + losses.front() + " So it is not saved over itself. Give -o another name.");
  for (const std::string& loss : losses) console.notes << source << ": " << loss << '\n';
  return document;
}

void score_board(const Request& request, const Console& console) {
  const Document document = read_file(request.file, request, console);
  if (document.is_event) {
    print_tables(document, request, console);
  } else {
    const Plan& plan = document.plan();
    print(console, request.json ? board_json(plan) + '\n' : title_text(plan) + '\n' + board_text(plan));
  }
}

Plan finished_board(Plan plan, const Console& console) {
  if (!next_prompt(plan)) return plan;
  console.notes << "The plan was saved before its last roll, so the rest is dealt from its seed.\n";
  return finish_from_seed(std::move(plan));
}

/// The line that `--from` and `--to` give. Throws ChoiceError for an end that is off the table.
LineOfSight line_asked_for(const Request& request, const Board& board) {
  const auto place_on_land = [&board](std::string_view option, Point place) {
    const TableSize table = board.table_size();
    if (place.x > rounded(table.width) || place.y > rounded(table.height))
      throw ChoiceError(fmt::format("{}: {} across and {} down is off the table, which is {}.", option,
                                    board.unit.exact_text(place.x), board.unit.exact_text(place.y),
                                    board.unit.exact_text(table)));
    return board.table().corner() + place;
  };
  const Point from = place_on_land("--from", request.from.value_or(Point{}));
  return line_of_sight(board, from, place_on_land("--to", request.to.value_or(Point{})), request.eye_height);
}

/// `sight` and `check` report on each table in turn.
void report_on_tables(const Request& request, const Console& console) {
  const Document document = read_file(request.file, request, console);
  for (std::size_t index = 0; index < document.tables.size(); ++index) {
    Plan plan = opened_table(document, index);
    if (request.from) {
      const LineOfSight line = line_asked_for(request, plan.board);
      print(console, request.json
                         ? sight_json(line) + '\n'
                         : document.about_table(index, without_controls(sight_reading(line, plan.board)) + ".\n"));
    } else if (request.command == Command::Sight) {
      const Sight sight = sight_of(plan.board, {}, request.eye_height);
      print(console, request.json ? sight_json(sight) + '\n'
                                  : document.about_table(index, title_text(plan) + sight_text(sight)));
    } else {
      plan = finished_board(std::move(plan), console);
      print(console,
            request.json ? check_json(plan) + '\n' : document.about_table(index, title_text(plan) + check_text(plan)));
    }
  }
}

void balance_board(const Request& request, const Console& console) {
  Output output(request, console);
  const Document document = read_file(request.file, request, console);
  if (document.is_event)
    throw FileError(
        source_name(request.file).toStdString() +
        ": this is an event, and balance takes one board. Open it in the window, or export its tables as plans.");
  const Plan plan = finished_board(document.plan(), console);
  const Plan borrowing = request.collection_file.isEmpty()
                             ? plan
                             : with_borrowed_pieces(plan, collection_for(request, plan.rules(), console));
  const std::vector<TriedFix> suggestions = fixes_for(borrowing, kSuggestionsAtATime);
  if (!request.output.isEmpty()) output.add(balanced(suggestions.empty() ? borrowing : suggestions.front().result));
  print(console, request.json
                     ? board_json(plan, suggestions) + '\n'
                     : title_text(plan) + '\n' + board_text(plan) + '\n' + suggestions_text(borrowing, suggestions));
  output.finish();
}

void write_cards(const Request& request, const Console& console) {
  const Pages cards = card_pages(new_plan(settings_for(request, console), 1), request.exporting.paper_size());
  check_keeps_inputs(request.output, inputs_of(request));
  write_file(request.output, pdf_of(cards, request.exporting.paper));
  console.notes << "Wrote " << request.output.toStdString() << '\n';
}

void export_board(const Request& request, const Console& console) {
  Output output(request, console);
  Document document = read_file(request.file, request, console);
  if (!request.more_files.empty()) {
    std::vector<Document> all{document};
    for (const QString& file : request.more_files) all.push_back(read_file(file, request, console));
    std::vector<Plan> plans;
    for (const Document& each : all) {
      for (std::size_t index = 0; index < each.tables.size(); ++index) plans.push_back(opened_table(each, index));
    }
    document = event_of(plans);
  }
  for (std::size_t index = 0; request.dress && index < document.tables.size(); ++index) {
    document.tables[index].plan = boxed(dressed_if_asked(opened_table(document, index), request), document.event);
    warn_if_undressed(document.table(index), request, console);
  }
  output.add(std::move(document));
  output.finish();
}

}  // namespace

void run_command(const Request& request, const Console& console) {
  warn(console, warnings_about(request));
  const std::map<Command, void (*)(const Request&, const Console&)> commands{{Command::Say, say},
                                                                             {Command::Systems, list_rule_sets},
                                                                             {Command::Generate, generate},
                                                                             {Command::Event, plan_event},
                                                                             {Command::Odds, show_odds},
                                                                             {Command::Sight, report_on_tables},
                                                                             {Command::Check, report_on_tables},
                                                                             {Command::Score, score_board},
                                                                             {Command::Balance, balance_board},
                                                                             {Command::Cards, write_cards},
                                                                             {Command::Export, export_board}};
  commands.at(request.command)(request, console);
  console.out.flush();
  print(console, "");
}

Request request_without_display(Request request) {
  if (!request.file.isEmpty()) {
    request.command = Command::Balance;
    return request;
  }
  request.command = Command::Generate;
  request.balance = true;
  request.output = QString("board-%1.png").arg(request.seed);
  request.format = Format::Png;
  return request;
}

}  // namespace terrain
