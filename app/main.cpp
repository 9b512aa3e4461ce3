#include <QApplication>
#include <array>

#include <future>
#include <iostream>
#include <memory>
#include <stdexcept>
#include "app/cli/commands.h"
#include "app/cli/platform.h"
#include "app/window/shell/main_window.h"
#include "core/base/errors.h"
#include "core/rule_sets/registry.h"

namespace {

constexpr int kBadFile = 1;
constexpr int kWrongUsage = 2;

/// Qt is given none of the user's arguments, as it would take some, such as `--style`, for its own.
struct QtArguments {
  std::string name = "terrain-planner";
  std::array<char*, 2> values{name.data(), nullptr};
  int count = 1;
};

int open_window(const terrain::Request& request) {
  QApplication::setOrganizationName("terrain-planner");
  QApplication::setApplicationName("terrain-planner");
  QApplication::setApplicationVersion(TERRAIN_VERSION);
  QApplication::setDesktopFileName("terrain-planner");
  terrain::load_own_fonts();
  terrain::MainWindow window(terrain::fresh_seed);
  window.show();
  if (!request.file.isEmpty()) window.open(request.file);
  return QApplication::exec();
}

int run(std::vector<std::string> words) {
  terrain::Request request = terrain::parse_arguments(std::move(words));
  QtArguments arguments;
  if (request.command == terrain::Command::Window) {
    // The menus list every rule set, and they can be read while Qt starts.
    const std::future<void> reading = std::async(std::launch::async, [] { terrain::rule_sets(); });
    const std::unique_ptr<QApplication> application =
        terrain::application_on_display(arguments.count, arguments.values.data());
    reading.wait();
    if (application) return open_window(request);
    std::cerr << "There is no display, so the window cannot open. Here is the board as text.\n\n";
    request = terrain::request_without_display(request);
  }
  std::unique_ptr<QGuiApplication> for_fonts;
  if (terrain::draws(request)) {
    terrain::draw_without_display();
    for_fonts = std::make_unique<QGuiApplication>(arguments.count, arguments.values.data());
    terrain::load_own_fonts();
  }
  terrain::run_command(request, {std::cout, std::cerr, terrain::notes_go_to_terminal()});
  return 0;
}

int fail(const std::exception& error, int status) {
  std::cerr << "terrain-planner: " << error.what() << '\n';
  return status;
}

}  // namespace

int main(int count, char** values) {
  terrain::prepare_streams();
  try {
    return run(terrain::arguments_of(count, values));
  } catch (const terrain::ChoiceError& error) {
    return fail(error, kWrongUsage);
  } catch (const std::bad_alloc&) {
    return fail(std::runtime_error("There is not enough memory for that."), kBadFile);
  } catch (const std::exception& error) {
    return fail(error, kBadFile);
  }
}
