<?xml version='1.0'?>
<job_info  xmlns:xsd="http://arc.liv.ac.uk/repos/darcs/sge/source/dist/util/resources/schemas/qstat/qstat.xsd">
  <queue_info>
    <Queue-List>
      <name>a-queue-with-a-very-long-name.q@node01</name>
      <qtype>BIP</qtype>
      <slots_used>2</slots_used>
      <slots_resv>0</slots_resv>
      <slots_total>8</slots_total>
      <load_avg>1.77588</load_avg>
      <arch>lx-amd64</arch>
      <job_list state="running">
        <JB_job_number>1</JB_job_number>
        <JAT_prio>0.26020</JAT_prio>
        <JB_name>a_rather_long_job_name</JB_name>
        <JB_owner>ann</JB_owner>
        <state>r</state>
        <JAT_start_time>2027-01-02T12:16:26</JAT_start_time>
        <slots>2</slots>
      </job_list>
    </Queue-List>
    <Queue-List>
      <name>all.q@node01</name>
      <qtype>BIP</qtype>
      <slots_used>2</slots_used>
      <slots_resv>0</slots_resv>
      <slots_total>8</slots_total>
      <load_avg>1.77588</load_avg>
      <arch>lx-amd64</arch>
      <job_list state="running">
        <JB_job_number>2</JB_job_number>
        <JAT_prio>0.25000</JAT_prio>
        <JB_name>sweep</JB_name>
        <JB_owner>ann</JB_owner>
        <state>r</state>
        <JAT_start_time>2027-01-02T12:16:26</JAT_start_time>
        <slots>1</slots>
        <tasks>1</tasks>
      </job_list>
      <job_list state="running">
        <JB_job_number>2</JB_job_number>
        <JAT_prio>0.25000</JAT_prio>
        <JB_name>sweep</JB_name>
        <JB_owner>ann</JB_owner>
        <state>r</state>
        <JAT_start_time>2027-01-02T12:16:26</JAT_start_time>
        <slots>1</slots>
        <tasks>3</tasks>
      </job_list>
    </Queue-List>
  </queue_info>
  <job_info>
    <job_list state="pending">
      <JB_job_number>6</JB_job_number>
      <JAT_prio>0.75000</JAT_prio>
      <JB_name>big</JB_name>
      <JB_owner>ann</JB_owner>
      <state>qw</state>
      <JB_submission_time>2027-01-02T12:16:25</JB_submission_time>
      <slots>50</slots>
    </job_list>
    <job_list state="pending">
      <JB_job_number>3</JB_job_number>
      <JAT_prio>0.25000</JAT_prio>
      <JB_name>bad</JB_name>
      <JB_owner>ann</JB_owner>
      <state>Eqw</state>
      <JB_submission_time>2027-01-02T12:16:25</JB_submission_time>
      <slots>1</slots>
      <tasks>1-3:1</tasks>
    </job_list>
    <job_list state="pending">
      <JB_job_number>7</JB_job_number>
      <JAT_prio>0.25000</JAT_prio>
      <JB_name>mem</JB_name>
      <JB_owner>ann</JB_owner>
      <state>qw</state>
      <JB_submission_time>2027-01-02T12:16:25</JB_submission_time>
      <slots>1</slots>
    </job_list>
    <job_list state="pending">
      <JB_job_number>2</JB_job_number>
      <JAT_prio>0.00000</JAT_prio>
      <JB_name>sweep</JB_name>
      <JB_owner>ann</JB_owner>
      <state>qw</state>
      <JB_submission_time>2027-01-02T12:16:25</JB_submission_time>
      <slots>1</slots>
      <tasks>5-9:2</tasks>
    </job_list>
    <job_list state="pending">
      <JB_job_number>4</JB_job_number>
      <JAT_prio>0.00000</JAT_prio>
      <JB_name>held</JB_name>
      <JB_owner>ann</JB_owner>
      <state>hqw</state>
      <JB_submission_time>2027-01-02T12:16:25</JB_submission_time>
      <slots>1</slots>
    </job_list>
    <job_list state="pending">
      <JB_job_number>5</JB_job_number>
      <JAT_prio>0.00000</JAT_prio>
      <JB_name>dep</JB_name>
      <JB_owner>ann</JB_owner>
      <state>hqw</state>
      <JB_submission_time>2027-01-02T12:16:25</JB_submission_time>
      <slots>1</slots>
    </job_list>
    <job_list state="pending">
      <JB_job_number>9</JB_job_number>
      <JAT_prio>0.00000</JAT_prio>
      <JB_name>later</JB_name>
      <JB_owner>ann</JB_owner>
      <state>qw</state>
      <JB_submission_time>2027-01-02T12:16:25</JB_submission_time>
      <slots>1</slots>
    </job_list>
  </job_info>
</job_info>
