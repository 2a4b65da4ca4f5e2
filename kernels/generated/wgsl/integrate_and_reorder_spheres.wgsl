@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> point_: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> point_next_: array<vec4u>;
@group(0) @binding(3) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(4) var<storage, read_write> motion_next_: array<vec4u>;
@group(0) @binding(33) var<storage, read> state_: array<vec4u>;
@group(0) @binding(55) var<storage, read> cell_: array<u32>;
@group(0) @binding(56) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(57) var<storage, read> arrival_: array<u32>;
@group(0) @binding(58) var<storage, read> members_: array<u32>;
@group(0) @binding(59) var<storage, read_write> cell_last_: array<atomic<u32>>;
@group(0) @binding(60) var<storage, read_write> quantized_: array<u32>;
@group(0) @binding(61) var<storage, read_write> destination_: array<u32>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[16u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[0u].z;
			let v10 = v9 + v6;
			let v11 = point_[v10];
			let v12 = signature_[1u].z;
			let v13 = v12 + v6;
			let v14 = motion_[v13];
			let v15 = bitcast<f32>(signature_[17u].z);
			let v16 = bitcast<f32>(signature_[26u].z);
			let v17 = (v16 * (bitcast<f32>(v14.x) + (bitcast<f32>(signature_[18u].y) * v15)));
			let v18 = (v16 * (bitcast<f32>(v14.y) + (bitcast<f32>(signature_[18u].z) * v15)));
			let v19 = (v16 * (bitcast<f32>(v14.z) + (bitcast<f32>(signature_[18u].w) * v15)));
			let v20 = (bitcast<f32>(v11.x) + (v15 * v17));
			let v21 = (bitcast<f32>(v11.y) + (v15 * v18));
			let v22 = (bitcast<f32>(v11.z) + (v15 * v19));
			let v23 = bitcast<f32>(signature_[17u].w);
			let v24 = bitcast<f32>(signature_[17u].x);
			let v25 = bitcast<f32>(signature_[24u].z);
			var v26 = v17;
			var v27 = v18;
			var v28 = v19;
			var v29 = v22;
			var v30 = v21;
			var v31 = v20;
			if (signature_[25u].x != 0u) {
				let v32 = bitcast<f32>(signature_[23u].x);
				let v33 = bitcast<f32>(signature_[23u].y);
				let v34 = bitcast<f32>(signature_[23u].z);
				let v35 = (((v32 * v32) + (v33 * v33)) + (v34 * v34));
				var v36 = f32();
				var v37 = f32();
				var v38 = f32();
				var v39 = f32();
				var v40 = f32();
				var v41 = f32();
				var v42 = f32();
				var v43 = f32();
				var v44 = f32();
				var v45 = true;
				if (!((abs(v23) * v35) < 1e-20f)) {
					let v46 = sqrt(v35);
					let v47 = (v46 * (-v23));
					let v48 = (1f / v46);
					let v49 = (v32 * v48);
					let v50 = (v33 * v48);
					let v51 = (v34 * v48);
					let v52 = (abs(v47) < 0.03f);
					var v53 = f32();
					var v54 = true;
					if (!v52) {
						v53 = sin(v47);
						v54 = false;
					}
					var v55 = v53;
					if v54 {
						v55 = (v47 * (1f - ((v47 * v47) / 6f)));
					}
					let v56 = select((1f - cos(v47)), (v47 * (v55 * 0.5f)), v52);
					let v57 = bitcast<f32>(signature_[19u].y);
					let v58 = bitcast<f32>(signature_[19u].z);
					let v59 = bitcast<f32>(signature_[19u].w);
					let v60 = ((v50 * v59) - (v51 * v58));
					let v61 = ((v51 * v57) - (v49 * v59));
					let v62 = ((v49 * v58) - (v50 * v57));
					let v63 = bitcast<f32>(signature_[20u].x);
					let v64 = bitcast<f32>(signature_[20u].y);
					let v65 = bitcast<f32>(signature_[20u].z);
					let v66 = ((v50 * v65) - (v51 * v64));
					let v67 = ((v51 * v63) - (v49 * v65));
					let v68 = ((v49 * v64) - (v50 * v63));
					let v69 = bitcast<f32>(signature_[20u].w);
					let v70 = bitcast<f32>(signature_[21u].x);
					let v71 = bitcast<f32>(signature_[21u].y);
					let v72 = ((v50 * v71) - (v51 * v70));
					let v73 = ((v51 * v69) - (v49 * v71));
					let v74 = ((v49 * v70) - (v50 * v69));
					v36 = ((v71 + (v55 * v74)) + (v56 * ((v49 * v73) - (v50 * v72))));
					v37 = ((v70 + (v55 * v73)) + (v56 * ((v51 * v72) - (v49 * v74))));
					v38 = ((v69 + (v55 * v72)) + (v56 * ((v50 * v74) - (v51 * v73))));
					v39 = ((v65 + (v55 * v68)) + (v56 * ((v49 * v67) - (v50 * v66))));
					v40 = ((v64 + (v55 * v67)) + (v56 * ((v51 * v66) - (v49 * v68))));
					v41 = ((v63 + (v55 * v66)) + (v56 * ((v50 * v68) - (v51 * v67))));
					v42 = ((v57 + (v55 * v60)) + (v56 * ((v50 * v62) - (v51 * v61))));
					v43 = ((v58 + (v55 * v61)) + (v56 * ((v51 * v60) - (v49 * v62))));
					v44 = ((v59 + (v55 * v62)) + (v56 * ((v49 * v61) - (v50 * v60))));
					v45 = false;
				}
				var v75 = v44;
				var v76 = v43;
				var v77 = v42;
				var v78 = v41;
				var v79 = v40;
				var v80 = v39;
				var v81 = v38;
				var v82 = v37;
				var v83 = v36;
				if v45 {
					v75 = bitcast<f32>(signature_[19u].w);
					v76 = bitcast<f32>(signature_[19u].z);
					v77 = bitcast<f32>(signature_[19u].y);
					v78 = bitcast<f32>(signature_[20u].x);
					v79 = bitcast<f32>(signature_[20u].y);
					v80 = bitcast<f32>(signature_[20u].z);
					v81 = bitcast<f32>(signature_[20u].w);
					v82 = bitcast<f32>(signature_[21u].x);
					v83 = bitcast<f32>(signature_[21u].y);
				}
				let v84 = bitcast<f32>(signature_[22u].y);
				let v85 = bitcast<f32>(signature_[22u].z);
				let v86 = bitcast<f32>(signature_[22u].w);
				let v87 = (bitcast<f32>(signature_[21u].z) - (v23 * v84));
				let v88 = (bitcast<f32>(signature_[21u].w) - (v23 * v85));
				let v89 = (bitcast<f32>(signature_[22u].x) - (v23 * v86));
				let v90 = (v20 - v87);
				let v91 = (v21 - v88);
				let v92 = (v22 - v89);
				let v93 = (((v77 * v90) + (v76 * v91)) + (v75 * v92));
				let v94 = (((v78 * v90) + (v79 * v91)) + (v80 * v92));
				let v95 = (((v81 * v90) + (v82 * v91)) + (v83 * v92));
				let v96 = max((bitcast<f32>(signature_[23u].w) - v24), 0f);
				let v97 = max((bitcast<f32>(signature_[24u].x) - v24), 0f);
				let v98 = max((bitcast<f32>(signature_[24u].y) - v24), 0f);
				var v99 = v17;
				var v100 = v18;
				var v101 = v19;
				var v102 = v22;
				var v103 = v21;
				var v104 = v20;
				if ((!(abs(v95) <= v98)) | ((!(abs(v93) <= v96)) | (!(abs(v94) <= v97)))) {
					let v105 = min(max(v93, (-v96)), v96);
					let v106 = min(max(v94, (-v97)), v97);
					let v107 = min(max(v95, (-v98)), v98);
					let v108 = ((v81 * v107) + ((v77 * v105) + (v78 * v106)));
					let v109 = ((v82 * v107) + ((v76 * v105) + (v79 * v106)));
					let v110 = ((v83 * v107) + ((v75 * v105) + (v80 * v106)));
					let v111 = (v84 + ((v33 * v110) - (v34 * v109)));
					let v112 = (v85 + ((v34 * v108) - (v32 * v110)));
					let v113 = (v86 + ((v32 * v109) - (v33 * v108)));
					let v114 = (-v25);
					let v115 = (v17 - v111);
					let v116 = (v18 - v112);
					let v117 = (v19 - v113);
					let v118 = (select(v114, 1f, (v105 == v93)) * ((v75 * v117) + ((v77 * v115) + (v76 * v116))));
					let v119 = (select(v114, 1f, (v106 == v94)) * ((v80 * v117) + ((v78 * v115) + (v79 * v116))));
					let v120 = (select(v114, 1f, (v107 == v95)) * ((v83 * v117) + ((v81 * v115) + (v82 * v116))));
					v99 = (v111 + ((v81 * v120) + ((v77 * v118) + (v78 * v119))));
					v100 = (v112 + ((v82 * v120) + ((v76 * v118) + (v79 * v119))));
					v101 = (v113 + ((v83 * v120) + ((v75 * v118) + (v80 * v119))));
					v102 = (v89 + v110);
					v103 = (v88 + v109);
					v104 = (v87 + v108);
				}
				v26 = v99;
				v27 = v100;
				v28 = v101;
				v29 = v102;
				v30 = v103;
				v31 = v104;
			}
			let v121 = signature_[27u].z;
			let v122 = v121 * 4u + v6;
			let v123 = cell_[v122];
			let v124 = signature_[29u].z;
			let v125 = (signature_[29u].w != 0u);
			var v126 = 0u;
			if v125 {
				let v127 = v124 * 4u + v123;
				let v128 = u32(atomicLoad(&cell_last_[v127]));
				v126 = v128;
			}
			let v129 = signature_[28u].x;
			let v130 = v129 * 4u + v123;
			let v131 = cell_start_[v130];
			let v132 = cell_start_[v130 + 1u];
			let v133 = (v132 - v131);
			var v134 = u32();
			var v135 = true;
			if v125 {
				var v136 = 0u;
				if (v133 != 1u) {
					var v137 = u32();
					var v138 = true;
					if (v133 <= 512u) {
						var v139 = 0u;
						if (v132 != v131) {
							let v140 = signature_[28u].z;
							var v141 = v126;
							var v142 = 0u;
							var v143 = 0u;
							var v144 = u32();
							loop {
								let v145 = v141;
								let v146 = v142;
								let v147 = v143;
								let v148 = v9 + v145;
								let v149 = point_[v148];
								let v150 = (v147 + u32(((v149.w < v11.w) | ((v145 < v6) & (v149.w == v11.w)))));
								let v151 = (v146 + 1u);
								let v152 = v140 * 4u + v145;
								let v153 = arrival_[v152];
								if (v151 == v133) {
									v144 = v150;
									break;
								}
								else {
									v141 = v153;
									v142 = v151;
									v143 = v150;
									continue;
								}
							}
							v139 = v144;
						}
						v137 = v139;
						v138 = false;
					}
					var v154 = v137;
					if v138 {
						let v155 = v124 * 4u + v123;
						let v156 = u32(atomicAdd(&cell_last_[v155], u32(1u)));
						v154 = (v156 % v133);
					}
					v136 = v154;
				}
				v134 = v136;
				v135 = false;
			}
			var v157 = v134;
			if v135 {
				let v158 = signature_[28u].z;
				let v159 = v158 * 4u + v6;
				let v160 = arrival_[v159];
				var v161 = v160;
				if (!((v133 == 1u) | (v133 > 512u))) {
					var v162 = 0u;
					if (v132 != v131) {
						let v163 = signature_[29u].x;
						let v164 = (v133 & 1u);
						var v165 = u32();
						var v166 = 0u;
						var v167 = 0u;
						var v168 = true;
						if (v132 != (v131 + 1u)) {
							let v169 = (v133 & 1022u);
							let v170 = v163 * 4u + v131;
							var v171 = 0u;
							var v172 = 0u;
							var v173 = u32();
							loop {
								let v174 = v171;
								let v175 = v172;
								let v176 = v170 + v174;
								let v177 = members_[v176];
								let v178 = (v174 | 1u);
								let v179 = v170 + v178;
								let v180 = members_[v179];
								let v181 = ((v175 + u32(((v177 < v11.w) | ((v174 < v160) & (v177 == v11.w))))) + u32(((v180 < v11.w) | ((v178 < v160) & (v180 == v11.w)))));
								let v182 = (v174 + 2u);
								if (v182 == v169) {
									v173 = v181;
									break;
								}
								else {
									v171 = v182;
									v172 = v181;
									continue;
								}
							}
							v165 = v173;
							v166 = v173;
							v167 = v169;
							v168 = (v164 != 0u);
						}
						var v183 = v165;
						if v168 {
							let v184 = v163 * 2u + u32(i32(v167) >> 1u);
							let v185 = v184 * 2u + v131;
							let v186 = members_[v185];
							v183 = (v166 + u32(((v186 < v11.w) | ((v167 < v160) & (v186 == v11.w)))));
						}
						v162 = v183;
					}
					v161 = v162;
				}
				v157 = v161;
			}
			let v187 = (v157 + v131);
			let v188 = signature_[1u].x;
			let v189 = v188 + v187;
			let v190 = signature_[2u].x;
			let v191 = v190 + v187;
			let v192 = signature_[30u].z;
			point_next_[v189] = vec4u(bitcast<u32>(v31), bitcast<u32>(v30), bitcast<u32>(v29), v11.w);
			motion_next_[v191] = vec4u(bitcast<u32>(v26), bitcast<u32>(v27), bitcast<u32>(v28), v14.w);
			if (signature_[30u].w != 0u) {
				let v193 = v192 * 4u + v6;
				destination_[v193] = v187;
			}
			let v194 = signature_[30u].x;
			if (signature_[30u].y != 0u) {
				let v195 = (bitcast<f32>(signature_[17u].y) * 84f);
				let v196 = (((u32(i32(floor(min(max((v31 * v195), (-1e+09f)), 1e+09f)))) << 8u) & 65280u) | ((u32(i32(floor(min(max((v30 * v195), (-1e+09f)), 1e+09f)))) << 16u) & 16711680u));
				let v197 = v194 * 4u + v187;
				quantized_[v197] = (v196 | (u32(i32(floor(min(max((v29 * v195), (-1e+09f)), 1e+09f)))) << 24u));
			}
		}
	}
}
