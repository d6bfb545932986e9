package roster

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"playproof/internal/format/diag"
)

func TestEveryPupilGetsAFileNameOfTheirOwn(t *testing.T) {
	got := FileStems(`Zoë, "Z"`, "../../Al", "al", "=1+1", "???", "Con", "COM1", "lpt9", "Com10", "COM¹", strings.Repeat("𐐀", 60))
	want := []string{"Zoë-Z", "Al", "al_2", "1-1", "pupil", "Con_1", "COM1_1", "lpt9_1", "Com10", "COM", strings.Repeat("𐐀", 50)}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestRostersAsSchoolsSaveThem(t *testing.T) {
	const plain, withEmail = "[{Ada Li  } {Zoë Ray  }]", "[{Ada Li a@x.org } {Zoë Ray z@x.org }]"
	for text, want := range map[string]string{
		" Ada  Li \n\nZoe\u0308\tRay":                                                         plain,
		"Name\nAda Li\nZoë Ray\n":                                                             plain,
		"```csv\nName,Class\nAda Li,7\nZoë Ray,7\n```":                                        plain,
		"Vorname;Name\nAda;Li\nZoë;Ray":                                                       plain,
		"Name,Surname\nAda,Li\nZoë,Ray":                                                       plain,
		"Name,First name\nAda Li,Ada\nZoë Ray,Zoë":                                            plain,
		"\ufeffName;Email\r\nAda Li;a@x.org\r\n;\r\nZoë Ray;z@x.org\r\n":                      withEmail,
		"sep=,\nStudents,,\n\nSurname, First name, E-mail\nLi, Ada, a@x.org\nRay,Zoë,z@x.org": withEmail,
		"Class\tFULL NAME\tEmail address\n7B\tAda Li\ta@x.org\n\tZoë Ray\tz@x.org":            withEmail,
		"Ada Li <a@x.org>\nZoë Ray\tz@x.org":                                                  withEmail,
		"1. Ada Li\n2)\tZoë Ray":                                                              plain,
		"- Ada Li\n• Zoë Ray":                                                                 plain,
		"Surname Forename,Group\nAda Li,7B\nZoë Ray,7B":                                       plain,
		"Ada Li; Zoë Ray; ":                                                                   plain,
		"Ada Li <a@x.org>, \"Zoë Ray\" <z@x.org>":                                             withEmail,
		"| Name | Email |\n|---|:--|\n| Ada Li | a@x.org |\n| Zoë Ray | z@x.org |":            withEmail,
		"Pupil,Email,Pupil email\nAda Li,mum@x.org,a@x.org\nZoë Ray,,z@x.org\nAverage,,":      withEmail,
		"Last Name,First Name,Email Address,Quiz\nDate,,,1 Sep\nPoints,,,10\nLi,Ada,a@x.org,9\nRay,Zoë,z@x.org,": withEmail,
		"Ada, Ben,Cy": "[{Ada  } {Ben  } {Cy  }]",
		"\"Li, Ada\" <a@x.org>; Wu, Ben <b@x.org>": "[{Li, Ada a@x.org } {Wu, Ben b@x.org }]",
		"Li, Ada":                               "[{Li, Ada  }]",
		"a;=1+1;b":                              "[{a;=1+1;b  }]",
		"Ada Li; a@x.org":                       "[{Ada Li a@x.org }]",
		"Li, Ada\n\"Ray, Zoë\"\nLast\na;=1+1;b": "[{Li, Ada  } {Ray, Zoë  } {Last  } {a;=1+1;b  }]",
		"Student,ID,Section\n    Points Possible,,\n\"Li, Ada\",007,7B": "[{Li, Ada  007}]",
	} {
		if pupils, problems := Parse("", []byte(text)); fmt.Sprint(pupils) != want || problems != nil {
			t.Errorf("%q gives %v, %v", text, pupils, problems)
		}
	}
}

func TestARosterThatIsUnclearIsRefusedWithTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"Sam\nAl\nsam":                           `3: error: "sam" is on line 1 too`,
		"Wer;Klasse\nAda;7B\nZoë;7B":             "no header says which column",
		"a@x.org\nz@x.org":                       "holds an e-mail address",
		"Name,Email\n,a@x.org":                   "2: error: this pupil has no name",
		"Name,Email\nLi, Ada,a@x.org":            "has 3 columns, and the header has 2",
		"Name,Email\n\"Ada,a@x.org\nZoë,z@x.org": "never closed",
		"Name,Email\n":                           "there is no name",
		"Zo\xeb":                                 `save it as "CSV UTF-8"`,
	} {
		if _, problems := Parse("class.csv", []byte(text)); !diag.HasErrors(problems) || !strings.Contains(problems[0].String(), want) {
			t.Errorf("%q gives %v, want %s", text, problems, want)
		}
	}
}

func TestANameIsFoundOnlyIfItCanMeanOnePupil(t *testing.T) {
	index := NewIndex([]Pupil{{Name: "Zoë Li"}, {Name: "Wei Chen"}, {Name: "Chen Wei"}, {Name: "???"}})
	for name, want := range map[string]int{"LI, Zoe": 0, "Ｚｏｅ Li": 0, "chen  wei": 2, "Chen, Wei": -1, "Zoë": -1, "": -1} {
		if place, found := index.Find(name); found != (want >= 0) || found && place != want {
			t.Errorf("%q is at %d, %v", name, place, found)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("Class 7\nName;Email;ID\n\"Li; Ada\";a@x.org;1\n"))
	f.Add([]byte("Ada <a@x.org>\nLi, Zoë"))
	f.Fuzz(func(t *testing.T, data []byte) {
		pupils, problems := Parse("", data)
		if len(pupils) == 0 && !diag.HasErrors(problems) {
			t.Error("neither a pupil nor an error")
		}
	})
}
