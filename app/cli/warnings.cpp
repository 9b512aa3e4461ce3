#include "app/cli/warnings.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/plan/coast_options.h"

namespace terrain {
namespace {

struct OptionUse {
  std::string_view option;
  bool has_effect = false;
  /// A sentence on where it has one.
  std::string_view purpose;
};

std::array<OptionUse, 11> option_uses(const Request& request) {
  const std::optional<Format> format = request.format;
  const ExportOptions& options = request.exporting;
  const bool is_saved = format == Format::Plan || format == Format::Event;
  const bool is_painted = draws(request);
  const bool is_map = is_painted && !options.true_scale && !request.for_simulator;
  const bool may_be_pack =
      format == Format::Pdf && (request.command == Command::Event || request.command == Command::Export);
  return {{{"--ppi", is_map && format != Format::Pdf, "It is for a PNG or an SVG whose size is not fixed."},
           {"--paper", format == Format::Pdf, "It is for a PDF."},
           {"--style", is_painted, "It is for a picture or a PDF."},
           {"--bare", is_painted, "It is for a picture or a PDF."},
           {"--caption", is_map, "It is for a picture or a PDF that is not at true scale."},
           {"--exposure", is_map, "It is for a map or a sheet."},
           {"--lanes", is_map, "It is for a map or a sheet."},
           {"--title", is_saved || options.true_scale || (is_map && options.margins != Margins::None),
            "It is for a plan, a sheet or a picture with a heading."},
           {"--notes", is_saved || may_be_pack || (is_map && options.margins == Margins::Full),
            "It is for a plan, a sheet or a picture with its notes under it."},
           {"--name", is_saved || is_painted, "It is for a plan, a picture or a PDF."},
           {"--date", format == Format::Event || may_be_pack, "It is for an event or its pack."}}};
}

}  // namespace

std::vector<std::string> warnings_about(const Request& request) {
  constexpr Inches kLongestUsualSide = 96;
  std::vector<std::string> sentences;
  // A table that was meant in centimetres would come out far too large.
  if (const std::optional<TableSize> table = request.settings.table;
      table && !request.table_unit && request.unit == centimetres() &&
      std::max(table->width, table->height) > kLongestUsualSide)
    sentences.push_back(
        fmt::format("--table {0:g}x{1:g} is in inches, whatever --units says. For centimetres, write {0:g}x{1:g}cm.",
                    table->width, table->height));
  for (const OptionUse& use : option_uses(request)) {
    if (!use.has_effect && request.given_options.contains(use.option))
      sentences.push_back(fmt::format("{} has no effect here. {}", use.option, use.purpose));
  }
  return sentences;
}

std::vector<std::string> warnings_about(const BoardSettings& settings) {
  std::vector<std::string> sentences;
  for (const Option& option : settings.rule_set->info.options) {
    if (option.is_for_coast && settings.options.contains(option.key) && !wants_coast(new_plan(settings, 0)))
      sentences.push_back(fmt::format("{} has no effect, as there is no coast. Add --set coast=roll.", option.key));
  }
  return sentences;
}

}  // namespace terrain
