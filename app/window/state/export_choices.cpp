#include "app/window/state/export_choices.h"

#include <algorithm>
#include <array>
#include "core/base/limits.h"

namespace terrain {
namespace {

QStringList product_words() { return {"png", "sheet", "svg", "true-scale", "tabletop-simulator", "csv"}; }
QStringList style_words() { return {"colour", "line", "pale"}; }

}  // namespace

Format ExportChoices::format() const {
  using enum Format;
  return std::array{Png, Pdf, Svg, Pdf, Png, Csv}.at(static_cast<std::size_t>(product));
}

ExportOptions ExportChoices::options_for(const Plan& plan) const {
  if (product == Product::Simulator) return for_tabletop_simulator(plan, options.style);
  ExportOptions used = options;
  used.true_scale = product == Product::TrueScale;
  if (!is_picture()) used.margins = Margins::Full;
  return used;
}

ExportChoices read_export_choices(const SettingsStore& settings) {
  const auto word = [&settings](const char* key) { return settings.value(QString("export/") + key).toString(); };
  ExportChoices choices;
  choices.product = static_cast<Product>(std::max<qsizetype>(0, product_words().indexOf(word("product"))));
  choices.boards = std::clamp(word("boards").toInt(), 1, limits::kPdfPages);
  ExportOptions& options = choices.options;
  options.style = static_cast<Style>(std::max<qsizetype>(0, style_words().indexOf(word("style"))));
  options.paper = local_paper();
  for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter, QPageSize::A3}) {
    if (word("paper") == QPageSize::key(paper)) options.paper = paper;
  }
  if (word("ppi").toInt() > 0) options.ppi = word("ppi").toInt();
  // Choices that were stored before there was a caption have only `bare`, and keep the margins that they had.
  if (word("bare") == "false" && word("caption") != "true" && (choices.is_picture() || !word("caption").isEmpty()))
    options.margins = Margins::Full;
  if (word("bare") == "true") options.margins = word("caption") == "true" ? Margins::BareCaption : Margins::None;
  options.with_exposure = word("exposure") == "true";
  options.with_lanes = word("lanes") == "true";
  return choices;
}

void write_export_choices(SettingsStore& settings, const ExportChoices& choices) {
  const ExportOptions& options = choices.options;
  settings.setValue("export/product", product_words().at(static_cast<int>(choices.product)));
  settings.setValue("export/boards", choices.boards);
  settings.setValue("export/style", style_words().at(static_cast<int>(options.style)));
  settings.setValue("export/paper", QPageSize::key(options.paper));
  settings.setValue("export/ppi", qRound(options.ppi));
  settings.setValue("export/bare", options.margins == Margins::None || options.margins == Margins::BareCaption);
  settings.setValue("export/caption", options.margins == Margins::Caption || options.margins == Margins::BareCaption);
  settings.setValue("export/exposure", options.with_exposure);
  settings.setValue("export/lanes", options.with_lanes);
}

}  // namespace terrain
