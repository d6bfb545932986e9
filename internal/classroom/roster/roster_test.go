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

func listed(pupils []Pupil) string {
	fields := make([]struct{ name, email, id string }, len(pupils))
	for i, pupil := range pupils {
		fields[i].name, fields[i].email, fields[i].id = pupil.Name, pupil.Email, pupil.ID
	}
	return fmt.Sprint(fields)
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
		"Surname,Forename(s),Form\nLi,Ada,7B\nRay,Zoë,7B":                                                        plain,
		"Child, Class\nAda Li, 7B\nZoë Ray, 7B":                                                                  plain,
		"Name,Hobby\nAda Li,chess\nZoë Ray,golf":                                                                 plain,
		"Li, Ada\nChild, Ben\nVan Dyke, Cy":                                                                      "[{Li, Ada  } {Child, Ben  } {Van Dyke, Cy  }]",
		"Name,ID\nSam,1\nSam,2":                                                                                  "[{Sam  1} {Sam  2}]",
		"Ada, Ben,Cy":                                                                                            "[{Ada  } {Ben  } {Cy  }]",
		"\"Li, Ada\" <a@x.org>; Wu, Ben <b@x.org>":                                                               "[{Li, Ada a@x.org } {Wu, Ben b@x.org }]",
		"Li, Ada":                               "[{Li, Ada  }]",
		"a;=1+1;b":                              "[{a;=1+1;b  }]",
		"Ada Li; a@x.org":                       "[{Ada Li a@x.org }]",
		"Li, Ada\n\"Ray, Zoë\"\nLast\na;=1+1;b": "[{Li, Ada  } {Ray, Zoë  } {Last  } {a;=1+1;b  }]",
		"Student,ID,Section\n    Points Possible,,\n\"Li, Ada\",007,7B": "[{Li, Ada  007}]",
	} {
		if read := Parse("", []byte(text), NameColumns{}); listed(read.Pupils) != want || read.Problems != nil {
			t.Errorf("%q gives %+v", text, read)
		}
	}
}

func TestARosterThatIsUnclearIsRefusedWithTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"Sam\nAl\nsam":                           `3: error: "sam" is on line 1 too`,
		"Wer;Klasse\nAda;7B\nZoë;7B":             `column 1 is "Wer" and 2 is "Klasse"`,
		"a@x.org\nz@x.org":                       "holds an e-mail address",
		"Name,Email\n,a@x.org":                   "2: error: this pupil has no name",
		"Name,Email\nLi, Ada,a@x.org":            "has 3 columns, and the header has 2",
		"Name,Email\n\"Ada,a@x.org\nZoë,z@x.org": "never closed",
		"Name,Email\n":                           "there is no name",
		"Zo\xeb":                                 `save it as "CSV UTF-8"`,
	} {
		if problems := Parse("class.csv", []byte(text), NameColumns{}).Problems; !diag.HasErrors(problems) || !strings.Contains(problems[0].String(), want) {
			t.Errorf("%q gives %v, want %s", text, problems, want)
		}
	}
}

func TestColumnsThatAreNotCertainAreAskedAbout(t *testing.T) {
	for text, columns := range map[string]string{
		"Sukunimi,Etunimi\nLi,Ada\nRay,Zoë":                     "Etunimi,Sukunimi",
		"Etunimi\tSukunimi\nAda\tLi\nZoë\tRay":                  "etunimi,sukunimi",
		"Surname,Known as\nLi,Ada\nRay,Zoë":                     "Known as,Surname",
		"Nombre;Apellido paterno\nAda;Li\nZoë;Ray":              "1,2",
		"Name,Rufname\nLi,Ada\nRay,Zoë":                         "2,1",
		"Kid, Table\nAda Li, Red\nZoë Ray, Blue":                "Kid",
		"Kid, Room\nAda Li, 7\nZoë Ray, 7":                      "1",
		"Ada Li,7B\nZoë Ray,7B":                                 "1",
		"Oppilas\nAda Li\nZoë Ray":                              "Oppilas",
		"Class 7B\nAda Li\nZoë Ray":                             "Class 7B",
		"Year 7 list\n\nEtunimi;Sukunimi\nAda;Li\nZoë;Ray\n;\n": "Etunimi,Sukunimi",
	} {
		if read := Parse("", []byte(text), NameColumns{}); read.Unclear == nil || read.Pupils != nil {
			t.Errorf("%q gives %+v", text, read)
		}
		if read := Parse("", []byte(text), NameColumns{Columns: strings.Split(columns, ",")}); listed(read.Pupils) != "[{Ada Li  } {Zoë Ray  }]" {
			t.Errorf("%q with %s gives %+v", text, columns, read)
		}
	}
}

func TestAListIsReadBackAsItWasWritten(t *testing.T) {
	pupils := []Pupil{{Name: `Li, "Ada"`, Email: "a@x.org", ID: "1", Login: "ali", CanvasID: "7"}, {Name: "Ben"}}
	if read := Parse("", []byte(Text(pupils)), NameColumns{}); !slices.Equal(read.Pupils, pupils) {
		t.Errorf("got %+v", read)
	}
}

func TestANameFitsThePupilsThatItCanMean(t *testing.T) {
	index := NewIndex([]string{"Zoë Li", "Wei Chen", "Chen Wei", "???", "Mary Jo O'Neil", "Ben K. Ray"})
	for name, want := range map[string]string{
		"LI, Zoe": "[0]", "Ｚｏｅ Li": "[0]", "Li, Zoë M.": "[0]", "lizoë": "[0]", "chen  wei": "[2]", "Chen, Wei": "[1 2]", "Zoë": "[]", "": "[]",
		"oneilmaryjo": "[4]", "Mary Jo ONeil": "[4]", "O'Neil, Mary J.": "[4]", "Ray, Ben": "[5]", "Ray, Ben M.": "[]", "Z. Li": "[]",
	} {
		if got := fmt.Sprint(index.Fits(name)); got != want {
			t.Errorf("%q fits %s", name, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("Class 7\nName;Email;ID\n\"Li; Ada\";a@x.org;1\n"))
	f.Add([]byte("Ada <a@x.org>\nLi, Zoë"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if read := Parse("", data, NameColumns{}); len(read.Pupils) == 0 && !diag.HasErrors(read.Problems) {
			t.Error("neither a pupil nor an error")
		}
	})
}
