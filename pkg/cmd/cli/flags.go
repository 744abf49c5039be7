package cli

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

// choice is a flag that takes one of a few words, in any letter case.
type choice struct {
	value  *string
	values []string
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return "string" }

func (c choice) Set(typed string) error {
	i := slices.IndexFunc(c.values, func(value string) bool { return strings.EqualFold(value, strings.TrimSpace(typed)) })
	if i < 0 {
		return fmt.Errorf("it is not one of %s", strings.Join(c.values, ", "))
	}
	*c.value = c.values[i]
	return nil
}

// AddChoice adds a flag that takes one of values. The first is the default; if that is "", the flag has none.
func AddChoice(cmd *cobra.Command, value *string, name, shorthand, usage string, values ...string) {
	if *value = values[0]; *value == "" {
		values = values[1:]
	}
	cmd.Flags().VarP(choice{value, values}, name, shorthand, usage+": "+strings.Join(values, ", ")+".")
	CompleteFlag(cmd, name, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

// AddOutput adds -o. The first format is the default.
func AddOutput(cmd *cobra.Command, format *string, formats ...string) {
	AddChoice(cmd, format, "output", "o", "The output's format", formats...)
}

// Duration is a flag that also takes days and weeks.
type Duration time.Duration

func (d *Duration) String() string {
	if *d == 0 {
		return ""
	}
	return time.Duration(*d).String()
}

// Type names the value in help.
func (d *Duration) Type() string { return "duration" }

// Set parses the flag's value.
func (d *Duration) Set(typed string) error {
	parsed, err := ParseDuration(typed)
	*d = Duration(parsed)
	return err
}

var daysOrWeeks = regexp.MustCompile(`[0-9.]+[dw]`)

// ParseDuration reads a length of time above zero, such as 90m, 7d, 1d12h or 2w.
func ParseDuration(typed string) (time.Duration, error) {
	inHours := daysOrWeeks.ReplaceAllStringFunc(strings.TrimSpace(typed), func(part string) string {
		number, err := strconv.ParseFloat(part[:len(part)-1], 64)
		if err != nil {
			return part
		}
		if strings.HasSuffix(part, "w") {
			number *= 7
		}
		return strconv.FormatFloat(number*24, 'f', -1, 64) + "h"
	})
	duration, err := time.ParseDuration(inHours)
	if err != nil || duration <= 0 {
		return 0, errors.New("it is not a length of time above zero, such as 90m, 12h, 7d or 2w")
	}
	return duration, nil
}
