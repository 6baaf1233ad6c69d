#include "support/xml.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

/* Returns its exit status. */
static int run_xmllint(const char *xpath, FILE *input, FILE *output)
{
    const char *words[] = {"xmllint", "--nonet", "--xpath", xpath, "-", NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(input), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO);
    pid_t child;
    int status = posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    require(status == 0, "xmllint is needed: install libxml2-utils");
    require(waitpid(child, &status, 0) == child, "xmllint was lost");
    return status;
}

const char *xml_query(const char *document, const char *xpath)
{
    static char answer[1 << 16];
    FILE *input = tmpfile(), *output = tmpfile();
    require(input != NULL && output != NULL, "no temporary file");
    fputs(document, input);
    require(fseek(input, 0, SEEK_SET) == 0, "cannot write a temporary file");
    require(run_xmllint(xpath, input, output) == 0, "xmllint refuses %s in %.400s", xpath,
            document);
    require(fseek(output, 0, SEEK_SET) == 0, "cannot read a temporary file");
    size_t length = fread(answer, 1, sizeof answer - 1, output);
    fclose(input);
    fclose(output);
    answer[length - (length > 0 && answer[length - 1] == '\n')] = '\0';
    for (char *at = answer; (at = strchr(at, '\n')) != NULL;)
        *at = ' ';
    return answer;
}

void require_plain_svg(const char *document)
{
    assert_xml(document,
               "concat(namespace-uri(/*), ' ', local-name(/*/*[1][text()]), ' ',"
               " count(//*[not(contains(' svg title desc g rect circle path polyline text ',"
               "   concat(' ', local-name(), ' ')))]), ' ',"
               " count(//@*[starts-with(local-name(), 'on') or local-name() = 'href' or"
               "   contains(., 'url(')]))",
               "http://www.w3.org/2000/svg title 0 0");
}
