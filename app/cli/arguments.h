#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/export/formats.h"
#include "core/rule_sets/registry.h"

namespace terrain {

enum class Command : std::uint8_t {
  Window,
  Say,
  Systems,
  Generate,
  Score,
  Balance,
  Export,
  Event,
  Odds,
  Sight,
  Check,
  Cards
};

/// What the command line asks for.
struct Request {
  Command command = Command::Window;
  /// For `Say`: the help or the version.
  std::string text;
  QString file;
  /// For `Export`: any that follow the first.
  QStringList more_files;
  QString output;
  /// What the ending of `output` picks.
  std::optional<Format> format;
  QString generator_file;
  QString rules_file;
  QString collection_file;
  std::vector<std::string> tests;
  int tables = 0;
  std::optional<std::string> name;
  std::optional<std::string> date;
  /// Threads for a run of boards, or 0 for one on each core.
  int jobs = 0;
  BoardSettings settings;
  /// From `--units`.
  std::optional<Unit> unit;
  /// The unit that `--table` was typed in, if it named one.
  std::optional<Unit> table_unit;
  Seed seed = fresh_seed();
  /// Empty unless the command line gives it, as a saved plan has its own.
  std::optional<int> max_gap;
  int count = 1;
  /// `--system` was given, which house rules cannot then overrule.
  bool names_rule_set = false;
  bool alike = false;
  bool for_simulator = false;
  bool balance = false;
  bool dress = false;
  bool json = false;
  /// For `Sight`: the ends of one line, from the table's corner.
  std::optional<Point> from;
  std::optional<Point> to;
  Inches eye_height = kEyeHeight;
  ExportOptions exporting;
  std::optional<std::string> title;
  std::optional<std::string> notes;
  /// The long name of each option that was given.
  std::set<std::string, std::less<>> given_options;
};

/// True when the request draws a map, and so needs a QGuiApplication.
inline bool draws(const Request& request) { return request.format && is_drawn(*request.format); }

/// `arguments` does not include the program's name. Throws ChoiceError for wrong usage.
Request parse_arguments(std::vector<std::string> arguments);

}  // namespace terrain
