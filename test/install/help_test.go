package install

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"clustersteward.io/operator/test/framework/world"
)

// listed returns the subcommands that a --help text lists.
func listed(help string) []string {
	var names []string
	for _, list := range regexp.MustCompile(`(?m)^(?:\w+ Commands|Commands for .*|Processes .*):\n((?:  .+\n)+)`).FindAllStringSubmatch(help, -1) {
		for line := range strings.Lines(list[1]) {
			names = append(names, strings.Fields(line)[0])
		}
	}
	return names
}

// collectHelp stores the --help text of a command, such as "operator fleet", and of all below it.
func collectHelp(t *testing.T, texts map[string]string, command string) {
	t.Helper()
	texts[command] = succeed(t, nil, world.Binary(t), append(strings.Fields(command)[1:], "--help")...)
	for _, name := range listed(texts[command]) {
		collectHelp(t, texts, command+" "+name)
	}
}

func TestEveryCommandHasAnExampleWhoseFlagsExist(t *testing.T) {
	t.Parallel()
	texts := map[string]string{}
	collectHelp(t, texts, "operator")
	if texts["operator start"] == "" || texts["operator completion bash"] == "" {
		t.Fatalf("the commands were not found in:\n%s", texts["operator"])
	}
	section := regexp.MustCompile(`(?s)\nExamples:\n(.*?)\n\n\S`)
	call := regexp.MustCompile(`(?m)^[^#\n]*?\b(operator(?: [^|>)#\n]*|$))`)
	for command, help := range texts {
		var examples string
		if match := section.FindStringSubmatch(help); match != nil {
			examples = strings.ReplaceAll(match[1], "\\\n", " ")
		}
		if !strings.Contains(examples, command) {
			t.Errorf("%s --help has no example of it", command)
		}
		for _, match := range call.FindAllStringSubmatch(examples, -1) {
			words := strings.Fields(match[1])
			called, rest := words[0], words[1:]
			for len(rest) > 0 && texts[called+" "+rest[0]] != "" {
				called, rest = called+" "+rest[0], rest[1:]
			}
			_, flags, _ := strings.Cut(texts[called], "\nFlags:\n")
			for i, word := range rest {
				flag, _, _ := strings.Cut(word, "=")
				switch {
				case strings.HasPrefix(word, "-") && word != "-":
					if !regexp.MustCompile(`(?m)^ +(-\w, )?` + regexp.QuoteMeta(flag) + `[ ,]`).MatchString(flags) {
						t.Errorf("%s --help shows %q, but %s has no flag %s", command, match[1], called, flag)
					}
				case i == 0 && len(listed(texts[called])) > 0:
					t.Errorf("%s --help shows %q, but %s has no command %s", command, match[1], called, word)
				}
			}
		}
	}
}

// pressTab loads the completion script into bash and prints what it offers for the words in "$@".
// The first function stands in for the one of the bash-completion package, which splits the line.
const pressTab = `
_get_comp_words_by_ref() { words=("${COMP_WORDS[@]}") cword=$COMP_CWORD cur=${COMP_WORDS[COMP_CWORD]} prev=${COMP_WORDS[COMP_CWORD-1]}; }
source <(operator completion bash)
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_TYPE=37
$(complete -p operator | sed 's/.*-F \([^ ]*\).*/\1/') 2>/dev/null
printf '%s\n' "${COMPREPLY[@]}"
`

func TestShellCompletion(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"operator sta":            "start",
		"operator start --target": "--target-kubeconfig",
		"operator completion z":   "zsh",
		"operator check -o ju":    "junit",
	} {
		script := `PATH=$0:$PATH` + pressTab
		offered := succeed(t, nil, "bash", append([]string{"-c", script, filepath.Dir(world.Binary(t))}, strings.Fields(typed)...)...)
		if !slices.Equal(strings.Fields(offered), []string{want}) {
			t.Errorf("%s<Tab> offers %q, want %s", typed, offered, want)
		}
	}
	for _, shell := range []string{"zsh", "fish", "powershell"} {
		if script := succeed(t, nil, world.Binary(t), "completion", shell); !strings.Contains(script, "__complete") {
			t.Errorf("the script for %s does not ask the binary:\n%s", shell, script)
		}
	}
}
