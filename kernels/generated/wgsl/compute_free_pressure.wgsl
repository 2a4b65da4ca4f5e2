@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(38) var<storage, read> point_: array<vec4u>;
@group(0) @binding(44) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(46) var<storage, read_write> density_state_: array<vec2u>;
@group(0) @binding(47) var<storage, read_write> compression_: array<u32>;
@group(0) @binding(48) var<storage, read_write> pressure_point_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 41>;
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
		let v7 = bitcast<f32>(signature_[0u].z);
		let v8 = bitcast<f32>(signature_[1u].x);
		let v9 = bitcast<f32>(signature_[1u].y);
		let v10 = signature_[2u].z;
		let v11 = bitcast<f32>(signature_[2u].w);
		let v12 = bitcast<f32>(signature_[3u].x);
		let v13 = bitcast<f32>(signature_[3u].y);
		let v14 = bitcast<f32>(signature_[3u].z);
		let v15 = bitcast<f32>(signature_[3u].w);
		let v16 = bitcast<f32>(signature_[4u].x);
		let v17 = bitcast<f32>(signature_[4u].y);
		let v18 = bitcast<f32>(signature_[4u].z);
		let v19 = bitcast<f32>(signature_[4u].w);
		let v20 = bitcast<f32>(signature_[5u].x);
		let v21 = bitcast<f32>(signature_[5u].y);
		let v22 = bitcast<f32>(signature_[5u].z);
		let v23 = bitcast<f32>(signature_[5u].w);
		let v24 = bitcast<f32>(signature_[6u].x);
		let v25 = bitcast<f32>(signature_[6u].y);
		let v26 = bitcast<f32>(signature_[6u].z);
		let v27 = bitcast<f32>(signature_[6u].w);
		let v28 = bitcast<f32>(signature_[7u].x);
		let v29 = bitcast<f32>(signature_[7u].y);
		let v30 = bitcast<f32>(signature_[7u].z);
		let v31 = bitcast<f32>(signature_[7u].w);
		let v32 = signature_[8u].z;
		let v33 = signature_[15u].x;
		let v34 = signature_[15u].z;
		let v35 = signature_[16u].x;
		let v36 = signature_[16u].z;
		let v37 = bitcast<f32>(signature_[18u].x);
		let v38 = signature_[18u].z;
		let v39 = signature_[19u].x;
		let v40 = signature_[22u].x;
		let v41 = signature_[22u].z;
		let v42 = signature_[23u].x;
		let v43 = signature_[23u].z;
		let v44 = signature_[24u].x;
		if (v6 == 0u) {
			state_[v40 + 1u].y = 0u;
		}
		let v45 = state_[v40];
		if (v6 < v45.x) {
			let v46 = v34 * 4u + v6;
			let v47 = neighbor_count_[v46];
			var v48 = f32();
			var v49 = f32();
			var v50 = f32();
			var v51 = f32();
			var v52 = false;
			var v53 = true;
			if (v47 != 1073741824u) {
				let v54 = v39 + v6;
				let v55 = point_[v54];
				let v56 = bitcast<f32>(v55.x);
				let v57 = bitcast<f32>(v55.y);
				let v58 = bitcast<f32>(v55.z);
				let v59 = v41 + v6;
				let v60 = motion_[v59];
				let v61 = (v7 * 4.6f);
				let v62 = (1f / v61);
				let v63 = select((v47 & 1073741823u), 0u, (v47 == 4294967295u));
				let v64 = v33 + v6;
				let v65 = neighbors_[v64 * 4u];
				let v66 = neighbors_[v64 * 4u + 1u];
				let v67 = neighbors_[v64 * 4u + 2u];
				let v68 = neighbors_[v64 * 4u + 3u];
				let v69 = (v36 > 2097152u);
				var v70 = 0u;
				if v69 {
					let v71 = v33 + u32(i32(((v36 << 2u) * ((v35 + 5u) / 6u))) >> 2u);
					let v72 = v71 * 4u + v6;
					let v73 = neighbors_[v72];
					v70 = v73;
				}
				let v74 = (v63 != 0u);
				var v75 = 0u;
				var v76 = 0f;
				if v74 {
					let v77 = (((v35 + 5u) / 6u) << 2u);
					let v78 = ((v63 + 4294967295u) / 6u);
					let v79 = (v78 + 1u);
					let v80 = v33 * 4u + v6;
					var v81 = v68;
					var v82 = v67;
					var v83 = v66;
					var v84 = v65;
					var v85 = 0u;
					var v86 = 1u;
					var v87 = v70;
					var v88 = 0f;
					var v89 = f32();
					loop {
						let v90 = v81;
						let v91 = v82;
						let v92 = v83;
						let v93 = v84;
						let v94 = v85;
						let v95 = v86;
						let v96 = v87;
						let v97 = v88;
						let v98 = (v93 & 2097151u);
						let v99 = (rotate_in(v92, v93, 11u) & 2097151u);
						let v100 = (v92 >> 10u);
						let v101 = (v91 & 2097151u);
						let v102 = (rotate_in(v90, v91, 11u) & 2097151u);
						let v103 = (v90 >> 10u);
						var v104 = v103;
						var v105 = v102;
						var v106 = v101;
						var v107 = v100;
						var v108 = v99;
						var v109 = v98;
						if (v96 != 0u) {
							v104 = (((v96 << 1u) & 31457280u) | v103);
							v105 = (((v96 << 5u) & 31457280u) | v102);
							v106 = (((v96 << 9u) & 31457280u) | v101);
							v107 = (((v96 << 13u) & 31457280u) | v100);
							v108 = (((v96 << 17u) & 31457280u) | v99);
							v109 = (((v96 << 21u) & 31457280u) | v98);
						}
						let v110 = (v94 + 6u);
						var v111 = v90;
						var v112 = v91;
						var v113 = v92;
						var v114 = v93;
						var v115 = v96;
						if (v110 < v63) {
							let v116 = v64 + (v95 * v36);
							let v117 = neighbors_[v116 * 4u];
							let v118 = neighbors_[v116 * 4u + 1u];
							let v119 = neighbors_[v116 * 4u + 2u];
							let v120 = neighbors_[v116 * 4u + 3u];
							var v121 = 0u;
							if v69 {
								let v122 = v80 + ((v95 + v77) * v36);
								let v123 = neighbors_[v122];
								v121 = v123;
							}
							v111 = v120;
							v112 = v119;
							v113 = v118;
							v114 = v117;
							v115 = v121;
						}
						let v124 = v39 + v109;
						let v125 = point_[v124];
						let v126 = (bitcast<f32>(v125.x) - v56);
						let v127 = (bitcast<f32>(v125.y) - v57);
						let v128 = (bitcast<f32>(v125.z) - v58);
						let v129 = min(max((1f - (v62 * sqrt((((v126 * v126) + (v127 * v127)) + (v128 * v128))))), 0f), 1f);
						let v130 = (0.5f - v129);
						let v131 = ((v130 * ((v130 * ((v130 * ((v130 * ((v130 * ((v130 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
						let v132 = v39 + v108;
						let v133 = point_[v132];
						let v134 = (bitcast<f32>(v133.x) - v56);
						let v135 = (bitcast<f32>(v133.y) - v57);
						let v136 = (bitcast<f32>(v133.z) - v58);
						let v137 = min(max((1f - (v62 * sqrt((((v134 * v134) + (v135 * v135)) + (v136 * v136))))), 0f), 1f);
						let v138 = (0.5f - v137);
						let v139 = ((v138 * ((v138 * ((v138 * ((v138 * ((v138 * ((v138 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
						let v140 = v39 + v107;
						let v141 = point_[v140];
						let v142 = (bitcast<f32>(v141.x) - v56);
						let v143 = (bitcast<f32>(v141.y) - v57);
						let v144 = (bitcast<f32>(v141.z) - v58);
						let v145 = min(max((1f - (v62 * sqrt((((v142 * v142) + (v143 * v143)) + (v144 * v144))))), 0f), 1f);
						let v146 = (0.5f - v145);
						let v147 = ((v146 * ((v146 * ((v146 * ((v146 * ((v146 * ((v146 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
						let v148 = (((v97 + ((v129 * (v129 * v129)) * ((v130 * v131) + 1.4623327f))) + ((v137 * (v137 * v137)) * ((v138 * v139) + 1.4623327f))) + ((v145 * (v145 * v145)) * ((v146 * v147) + 1.4623327f)));
						let v149 = v39 + v106;
						let v150 = point_[v149];
						let v151 = (bitcast<f32>(v150.x) - v56);
						let v152 = (bitcast<f32>(v150.y) - v57);
						let v153 = (bitcast<f32>(v150.z) - v58);
						let v154 = min(max((1f - (v62 * sqrt((((v151 * v151) + (v152 * v152)) + (v153 * v153))))), 0f), 1f);
						let v155 = (0.5f - v154);
						let v156 = ((v155 * ((v155 * ((v155 * ((v155 * ((v155 * ((v155 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
						let v157 = v39 + v105;
						let v158 = point_[v157];
						let v159 = (bitcast<f32>(v158.x) - v56);
						let v160 = (bitcast<f32>(v158.y) - v57);
						let v161 = (bitcast<f32>(v158.z) - v58);
						let v162 = min(max((1f - (v62 * sqrt((((v159 * v159) + (v160 * v160)) + (v161 * v161))))), 0f), 1f);
						let v163 = (0.5f - v162);
						let v164 = ((v163 * ((v163 * ((v163 * ((v163 * ((v163 * ((v163 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
						let v165 = v39 + v104;
						let v166 = point_[v165];
						let v167 = (bitcast<f32>(v166.x) - v56);
						let v168 = (bitcast<f32>(v166.y) - v57);
						let v169 = (bitcast<f32>(v166.z) - v58);
						let v170 = min(max((1f - (v62 * sqrt((((v167 * v167) + (v168 * v168)) + (v169 * v169))))), 0f), 1f);
						let v171 = (0.5f - v170);
						let v172 = ((v171 * ((v171 * ((v171 * ((v171 * ((v171 * ((v171 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
						let v173 = (((v148 + ((v154 * (v154 * v154)) * ((v155 * v156) + 1.4623327f))) + ((v162 * (v162 * v162)) * ((v163 * v164) + 1.4623327f))) + ((v170 * (v170 * v170)) * ((v171 * v172) + 1.4623327f)));
						if (v95 == v79) {
							v89 = v173;
							break;
						}
						else {
							v81 = v111;
							v82 = v112;
							v83 = v113;
							v84 = v114;
							v85 = v110;
							v86 = (v95 + 1u);
							v87 = v115;
							v88 = v173;
							continue;
						}
					}
					v75 = ((v78 * 6u) + 6u);
					v76 = v89;
				}
				let v174 = (v10 == 0u);
				let v175 = select(0.415091f, 0.27670762f, v174);
				let v176 = (v175 * (v76 + ((1f - f32((v75 - v63))) * 0.9999999f)));
				let v177 = min((select(0.125f, 0.045454547f, v174) * f32(v63)), 1f);
				let v178 = (v7 * 3.2f);
				var v179 = 0u;
				if (v32 != 0u) {
					let v180 = (v8 + v9);
					let v181 = (((v26 * v26) + (v27 * v27)) + (v28 * v28));
					var v182 = v19;
					var v183 = v18;
					var v184 = v17;
					var v185 = v16;
					var v186 = v15;
					var v187 = v14;
					var v188 = v11;
					var v189 = v12;
					var v190 = v13;
					if (!((abs(v180) * v181) < 1e-20f)) {
						let v191 = sqrt(v181);
						let v192 = (v191 * (-v180));
						let v193 = (1f / v191);
						let v194 = (v26 * v193);
						let v195 = (v27 * v193);
						let v196 = (v28 * v193);
						let v197 = (abs(v192) < 0.03f);
						var v198 = f32();
						var v199 = true;
						if (!v197) {
							v198 = sin(v192);
							v199 = false;
						}
						var v200 = v198;
						if v199 {
							v200 = (v192 * (1f - ((v192 * v192) / 6f)));
						}
						let v201 = select((1f - cos(v192)), (v192 * (v200 * 0.5f)), v197);
						let v202 = ((v13 * v195) - (v12 * v196));
						let v203 = ((v11 * v196) - (v13 * v194));
						let v204 = ((v12 * v194) - (v11 * v195));
						let v205 = ((v16 * v195) - (v15 * v196));
						let v206 = ((v14 * v196) - (v16 * v194));
						let v207 = ((v15 * v194) - (v14 * v195));
						let v208 = ((v19 * v195) - (v18 * v196));
						let v209 = ((v17 * v196) - (v19 * v194));
						let v210 = ((v18 * v194) - (v17 * v195));
						v182 = ((v19 + (v210 * v200)) + (((v194 * v209) - (v195 * v208)) * v201));
						v183 = ((v18 + (v209 * v200)) + (((v196 * v208) - (v194 * v210)) * v201));
						v184 = ((v17 + (v208 * v200)) + (((v195 * v210) - (v196 * v209)) * v201));
						v185 = ((v16 + (v207 * v200)) + (((v194 * v206) - (v195 * v205)) * v201));
						v186 = ((v15 + (v206 * v200)) + (((v196 * v205) - (v194 * v207)) * v201));
						v187 = ((v14 + (v205 * v200)) + (((v195 * v207) - (v196 * v206)) * v201));
						v188 = ((v11 + (v202 * v200)) + (((v195 * v204) - (v196 * v203)) * v201));
						v189 = ((v12 + (v203 * v200)) + (((v196 * v202) - (v194 * v204)) * v201));
						v190 = ((v13 + (v204 * v200)) + (((v194 * v203) - (v195 * v202)) * v201));
					}
					let v211 = (v56 - (v20 - (v180 * v23)));
					let v212 = (v57 - (v21 - (v180 * v24)));
					let v213 = (v58 - (v22 - (v180 * v25)));
					let v214 = ((v213 * v190) + ((v212 * v189) + (v211 * v188)));
					let v215 = (((v211 * v187) + (v212 * v186)) + (v213 * v185));
					let v216 = (((v211 * v184) + (v212 * v183)) + (v213 * v182));
					let v217 = (v29 - v178);
					let v218 = (v30 - v178);
					let v219 = (v31 - v178);
					var v220 = 0u;
					if (max(max((abs(v214) - v217), (abs(v215) - v218)), (abs(v216) - v219)) > 0f) {
						let v221 = (((select(0u, 2u, (v216 > v219)) | u32((v216 < (-v219)))) << 4u) | (((select(0u, 2u, (v215 > v218)) | u32((v215 < (-v218)))) << 2u) | (select(0u, 2u, (v214 > v217)) | u32((v214 < (-v217))))));
						v220 = v221;
					}
					v179 = v220;
				}
				var v222 = v176;
				if (v179 != 0u) {
					let v223 = (v8 + v9);
					let v224 = (((v26 * v26) + (v27 * v27)) + (v28 * v28));
					var v225 = v19;
					var v226 = v18;
					var v227 = v17;
					var v228 = v16;
					var v229 = v15;
					var v230 = v14;
					var v231 = v11;
					var v232 = v12;
					var v233 = v13;
					if (!((abs(v223) * v224) < 1e-20f)) {
						let v234 = sqrt(v224);
						let v235 = (v234 * (-v223));
						let v236 = (1f / v234);
						let v237 = (v26 * v236);
						let v238 = (v27 * v236);
						let v239 = (v28 * v236);
						let v240 = (abs(v235) < 0.03f);
						var v241 = f32();
						var v242 = true;
						if (!v240) {
							v241 = sin(v235);
							v242 = false;
						}
						var v243 = v241;
						if v242 {
							v243 = (v235 * (1f - ((v235 * v235) / 6f)));
						}
						let v244 = select((1f - cos(v235)), (v235 * (v243 * 0.5f)), v240);
						let v245 = ((v13 * v238) - (v12 * v239));
						let v246 = ((v11 * v239) - (v13 * v237));
						let v247 = ((v12 * v237) - (v11 * v238));
						let v248 = ((v16 * v238) - (v15 * v239));
						let v249 = ((v14 * v239) - (v16 * v237));
						let v250 = ((v15 * v237) - (v14 * v238));
						let v251 = ((v19 * v238) - (v18 * v239));
						let v252 = ((v17 * v239) - (v19 * v237));
						let v253 = ((v18 * v237) - (v17 * v238));
						v225 = ((v19 + (v253 * v243)) + (((v237 * v252) - (v238 * v251)) * v244));
						v226 = ((v18 + (v252 * v243)) + (((v239 * v251) - (v237 * v253)) * v244));
						v227 = ((v17 + (v251 * v243)) + (((v238 * v253) - (v239 * v252)) * v244));
						v228 = ((v16 + (v250 * v243)) + (((v237 * v249) - (v238 * v248)) * v244));
						v229 = ((v15 + (v249 * v243)) + (((v239 * v248) - (v237 * v250)) * v244));
						v230 = ((v14 + (v248 * v243)) + (((v238 * v250) - (v239 * v249)) * v244));
						v231 = ((v11 + (v245 * v243)) + (((v238 * v247) - (v239 * v246)) * v244));
						v232 = ((v12 + (v246 * v243)) + (((v239 * v245) - (v237 * v247)) * v244));
						v233 = ((v13 + (v247 * v243)) + (((v237 * v246) - (v238 * v245)) * v244));
					}
					let v254 = (v56 - (v20 - (v223 * v23)));
					let v255 = (v57 - (v21 - (v223 * v24)));
					let v256 = (v58 - (v22 - (v223 * v25)));
					let v257 = ((v256 * v233) + ((v255 * v232) + (v254 * v231)));
					let v258 = (((v254 * v230) + (v255 * v229)) + (v256 * v228));
					let v259 = (((v254 * v227) + (v255 * v226)) + (v256 * v225));
					var v260 = v179;
					var v261 = 0u;
					var v262 = u32();
					var v263 = u32();
					var v264 = bool();
					loop {
						let v265 = v260;
						let v266 = v261;
						let v267 = countTrailingZeros(v265);
						let v268 = select(0f, 1f, (v267 < 2u));
						let v269 = select(0f, 1f, ((v267 & 30u) == 2u));
						let v270 = select(0f, 1f, (v267 > 3u));
						let v271 = ((v267 & 1u) == 0u);
						let v272 = select((-v270), v270, v271);
						let v273 = select((-v269), v269, v271);
						let v274 = select((-v268), v268, v271);
						let v275 = (((v31 * v270) + ((v29 * v268) + (v30 * v269))) + ((v259 * v272) + ((v257 * v274) + (v258 * v273))));
						let v276 = ((v227 * v272) + ((v231 * v274) + (v230 * v273)));
						let v277 = ((v226 * v272) + ((v232 * v274) + (v229 * v273)));
						let v278 = ((v225 * v272) + ((v233 * v274) + (v228 * v273)));
						let v279 = (v266 != 0u);
						var v280 = 0u;
						if v279 {
							var v281 = v266;
							var v282 = u32();
							loop {
								let v283 = v281;
								let v284 = (v283 + 4294967295u);
								let v285 = v284 * 2u;
								let v286 = stack[v285 * 4u + 4u];
								var v287 = v283;
								var v288 = true;
								if (bitcast<f32>(v286) > v275) {
									if (v283 < 5u) {
										let v289 = v283 * 2u;
										let v290 = stack[v285 * 4u + 1u];
										let v291 = stack[v285 * 4u + 2u];
										let v292 = stack[v285 * 4u + 3u];
										let v293 = stack[v285 * 4u + 4u];
										let v294 = stack[v285 * 4u + 5u];
										let v295 = stack[v285 * 4u + 6u];
										let v296 = stack[v285 * 4u + 7u];
										let v297 = stack[v285 * 4u + 8u];
										stack[v289 * 4u + 1u] = v290;
										stack[v289 * 4u + 2u] = v291;
										stack[v289 * 4u + 3u] = v292;
										stack[v289 * 4u + 4u] = v293;
										stack[v289 * 4u + 5u] = v294;
										stack[v289 * 4u + 6u] = v295;
										stack[v289 * 4u + 7u] = v296;
										stack[v289 * 4u + 8u] = v297;
									}
									v287 = 0u;
									v288 = (v284 == 0u);
								}
								if v288 {
									v282 = v287;
									break;
								}
								else {
									v281 = v284;
									continue;
								}
							}
							v280 = v282;
						}
						if (v280 < 5u) {
							let v298 = v280 * 2u;
							stack[v298 * 4u + 1u] = bitcast<u32>(v276);
							stack[v298 * 4u + 2u] = bitcast<u32>(v277);
							stack[v298 * 4u + 3u] = bitcast<u32>(v278);
							stack[v298 * 4u + 4u] = bitcast<u32>(v275);
							stack[v298 * 4u + 5u] = 1065353216u;
							stack[v298 * 4u + 6u] = 4294967295u;
							stack[v298 * 4u + 7u] = 0u;
							stack[v298 * 4u + 8u] = 2137108966u;
						}
						let v299 = min(v266, 4u);
						let v300 = (v299 + 1u);
						let v301 = ((v265 + 4294967295u) & v265);
						if (v301 == 0u) {
							v262 = v299;
							v263 = v300;
							v264 = v279;
							break;
						}
						else {
							v260 = v301;
							v261 = v300;
							continue;
						}
					}
					if v264 {
						var v302 = 1u;
						loop {
							let v303 = v302;
							let v304 = v303 * 2u;
							let v305 = stack[v304 * 4u + 5u];
							let v306 = stack[v304 * 4u + 1u];
							let v307 = bitcast<f32>(v306);
							let v308 = stack[v304 * 4u + 2u];
							let v309 = bitcast<f32>(v308);
							let v310 = stack[v304 * 4u + 3u];
							let v311 = bitcast<f32>(v310);
							var v312 = bitcast<f32>(v305);
							var v313 = 0u;
							var v314 = f32();
							loop {
								let v315 = v312;
								let v316 = v313;
								let v317 = v316 * 2u;
								let v318 = stack[v317 * 4u + 1u];
								let v319 = stack[v317 * 4u + 2u];
								let v320 = stack[v317 * 4u + 3u];
								let v321 = (v315 * (1f - min(max((((((v307 * bitcast<f32>(v318)) + (v309 * bitcast<f32>(v319))) + (v311 * bitcast<f32>(v320))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v322 = (v316 + 1u);
								if (v322 == v303) {
									v314 = v321;
									break;
								}
								else {
									v312 = v321;
									v313 = v322;
									continue;
								}
							}
							stack[v304 * 4u + 5u] = bitcast<u32>(v314);
							if (v303 == v262) {
								break;
							}
							else {
								v302 = (v303 + 1u);
								continue;
							}
						}
					}
					let v323 = (v7 * 6.4f);
					let v324 = (v323 * v323);
					let v325 = ((v35 + 5u) / 6u);
					let v326 = v33 + u32(i32(((v36 << 2u) * v325)) >> 2u);
					let v327 = v326 * 4u + v6;
					let v328 = (v325 << 2u);
					let v329 = ((v63 + 4294967295u) / 6u);
					let v330 = (v329 + 1u);
					let v331 = v33 * 4u + v6;
					let v332 = ((v329 * 6u) + 6u);
					var v333 = 1u;
					var v334 = 0f;
					var v335 = f32();
					loop {
						let v336 = v333;
						let v337 = v334;
						var v338 = 1f;
						var v339 = 0f;
						var v340 = 0f;
						var v341 = 0f;
						var v342 = 0f;
						if (v336 != 0u) {
							var v343 = v336;
							var v344 = 0f;
							var v345 = 0f;
							var v346 = 0f;
							var v347 = 0f;
							var v348 = 1f;
							var v349 = f32();
							var v350 = f32();
							var v351 = f32();
							var v352 = f32();
							var v353 = f32();
							loop {
								let v354 = v343;
								let v355 = v344;
								let v356 = v345;
								let v357 = v346;
								let v358 = v347;
								let v359 = v348;
								let v360 = countTrailingZeros(v354);
								let v361 = v360 * 2u;
								let v362 = stack[v361 * 4u + 1u];
								let v363 = bitcast<f32>(v362);
								let v364 = stack[v361 * 4u + 2u];
								let v365 = bitcast<f32>(v364);
								let v366 = stack[v361 * 4u + 3u];
								let v367 = bitcast<f32>(v366);
								let v368 = stack[v361 * 4u + 4u];
								let v369 = stack[v361 * 4u + 5u];
								let v370 = bitcast<f32>(v369);
								let v371 = max(bitcast<f32>(v368), 0f);
								let v372 = (1u << v360);
								var v373 = v371;
								var v374 = v359;
								if (v372 != v336) {
									var v375 = (v372 ^ v336);
									var v376 = v371;
									var v377 = v359;
									var v378 = f32();
									var v379 = f32();
									loop {
										let v380 = v375;
										let v381 = v376;
										let v382 = v377;
										let v383 = countTrailingZeros(v380);
										let v384 = v383 * 2u;
										let v385 = stack[v384 * 4u + 1u];
										let v386 = stack[v384 * 4u + 2u];
										let v387 = stack[v384 * 4u + 3u];
										let v388 = stack[v384 * 4u + 4u];
										let v389 = max((-(((v363 * bitcast<f32>(v385)) + (v365 * bitcast<f32>(v386))) + (v367 * bitcast<f32>(v387)))), 0f);
										let v390 = (v381 + (max(bitcast<f32>(v388), 0f) * v389));
										let v391 = select(v382, (v382 * (v389 + 1f)), (v383 > v360));
										let v392 = ((v380 + 4294967295u) & v380);
										if (v392 == 0u) {
											v378 = v390;
											v379 = v391;
											break;
										}
										else {
											v375 = v392;
											v376 = v390;
											v377 = v391;
											continue;
										}
									}
									v373 = v378;
									v374 = v379;
								}
								let v393 = (v370 * v374);
								let v394 = (v373 * 4f);
								let v395 = (v358 + (v371 * v394));
								let v396 = (v357 + (v363 * v394));
								let v397 = (v356 + (v365 * v394));
								let v398 = (v355 + (v367 * v394));
								let v399 = ((v354 + 4294967295u) & v354);
								if (v399 == 0u) {
									v349 = v393;
									v350 = v395;
									v351 = v396;
									v352 = v397;
									v353 = v398;
									break;
								}
								else {
									v343 = v399;
									v344 = v398;
									v345 = v397;
									v346 = v396;
									v347 = v395;
									v348 = v393;
									continue;
								}
							}
							v338 = v349;
							v339 = v350;
							v340 = v351;
							v341 = v352;
							v342 = v353;
						}
						var v400 = v337;
						if ((v338 > 0.01f) & (v339 < v324)) {
							var v401 = 0u;
							if v69 {
								let v402 = neighbors_[v327];
								v401 = v402;
							}
							var v403 = 0f;
							var v404 = 0u;
							if v74 {
								var v405 = v68;
								var v406 = v67;
								var v407 = v66;
								var v408 = v65;
								var v409 = 0u;
								var v410 = 1u;
								var v411 = v401;
								var v412 = 0f;
								var v413 = f32();
								loop {
									let v414 = v405;
									let v415 = v406;
									let v416 = v407;
									let v417 = v408;
									let v418 = v409;
									let v419 = v410;
									let v420 = v411;
									let v421 = v412;
									let v422 = (v417 & 2097151u);
									let v423 = (rotate_in(v416, v417, 11u) & 2097151u);
									let v424 = (v416 >> 10u);
									let v425 = (v415 & 2097151u);
									let v426 = (rotate_in(v414, v415, 11u) & 2097151u);
									let v427 = (v414 >> 10u);
									var v428 = v425;
									var v429 = v424;
									var v430 = v423;
									var v431 = v422;
									var v432 = v426;
									var v433 = v427;
									if (v420 != 0u) {
										v428 = (((v420 << 9u) & 31457280u) | v425);
										v429 = (((v420 << 13u) & 31457280u) | v424);
										v430 = (((v420 << 17u) & 31457280u) | v423);
										v431 = (((v420 << 21u) & 31457280u) | v422);
										v432 = (((v420 << 5u) & 31457280u) | v426);
										v433 = (((v420 << 1u) & 31457280u) | v427);
									}
									let v434 = (v418 + 6u);
									var v435 = v414;
									var v436 = v415;
									var v437 = v416;
									var v438 = v417;
									var v439 = v420;
									if (v434 < v63) {
										let v440 = v64 + (v419 * v36);
										let v441 = neighbors_[v440 * 4u];
										let v442 = neighbors_[v440 * 4u + 1u];
										let v443 = neighbors_[v440 * 4u + 2u];
										let v444 = neighbors_[v440 * 4u + 3u];
										var v445 = 0u;
										if v69 {
											let v446 = v331 + ((v419 + v328) * v36);
											let v447 = neighbors_[v446];
											v445 = v447;
										}
										v435 = v444;
										v436 = v443;
										v437 = v442;
										v438 = v441;
										v439 = v445;
									}
									let v448 = v39 + v431;
									let v449 = point_[v448];
									let v450 = (bitcast<f32>(v449.x) - v56);
									let v451 = (bitcast<f32>(v449.y) - v57);
									let v452 = (bitcast<f32>(v449.z) - v58);
									let v453 = min(max((1f - (v62 * sqrt(max((v339 + (((v450 * (v340 + v450)) + (v451 * (v341 + v451))) + (v452 * (v342 + v452)))), 0f)))), 0f), 1f);
									let v454 = (0.5f - v453);
									let v455 = ((v454 * ((v454 * ((v454 * ((v454 * ((v454 * ((v454 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									let v456 = v39 + v430;
									let v457 = point_[v456];
									let v458 = (bitcast<f32>(v457.x) - v56);
									let v459 = (bitcast<f32>(v457.y) - v57);
									let v460 = (bitcast<f32>(v457.z) - v58);
									let v461 = min(max((1f - (v62 * sqrt(max((v339 + (((v458 * (v340 + v458)) + (v459 * (v341 + v459))) + (v460 * (v342 + v460)))), 0f)))), 0f), 1f);
									let v462 = (0.5f - v461);
									let v463 = ((v462 * ((v462 * ((v462 * ((v462 * ((v462 * ((v462 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									let v464 = v39 + v429;
									let v465 = point_[v464];
									let v466 = (bitcast<f32>(v465.x) - v56);
									let v467 = (bitcast<f32>(v465.y) - v57);
									let v468 = (bitcast<f32>(v465.z) - v58);
									let v469 = min(max((1f - (v62 * sqrt(max((v339 + (((v466 * (v340 + v466)) + (v467 * (v341 + v467))) + (v468 * (v342 + v468)))), 0f)))), 0f), 1f);
									let v470 = (0.5f - v469);
									let v471 = ((v470 * ((v470 * ((v470 * ((v470 * ((v470 * ((v470 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									let v472 = (((v421 + ((v453 * (v453 * v453)) * ((v454 * v455) + 1.4623327f))) + ((v461 * (v461 * v461)) * ((v462 * v463) + 1.4623327f))) + ((v469 * (v469 * v469)) * ((v470 * v471) + 1.4623327f)));
									let v473 = v39 + v428;
									let v474 = point_[v473];
									let v475 = (bitcast<f32>(v474.x) - v56);
									let v476 = (bitcast<f32>(v474.y) - v57);
									let v477 = (bitcast<f32>(v474.z) - v58);
									let v478 = min(max((1f - (v62 * sqrt(max((v339 + (((v475 * (v340 + v475)) + (v476 * (v341 + v476))) + (v477 * (v342 + v477)))), 0f)))), 0f), 1f);
									let v479 = (0.5f - v478);
									let v480 = ((v479 * ((v479 * ((v479 * ((v479 * ((v479 * ((v479 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									let v481 = v39 + v432;
									let v482 = point_[v481];
									let v483 = (bitcast<f32>(v482.x) - v56);
									let v484 = (bitcast<f32>(v482.y) - v57);
									let v485 = (bitcast<f32>(v482.z) - v58);
									let v486 = min(max((1f - (v62 * sqrt(max((v339 + (((v483 * (v340 + v483)) + (v484 * (v341 + v484))) + (v485 * (v342 + v485)))), 0f)))), 0f), 1f);
									let v487 = (0.5f - v486);
									let v488 = ((v487 * ((v487 * ((v487 * ((v487 * ((v487 * ((v487 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									let v489 = v39 + v433;
									let v490 = point_[v489];
									let v491 = (bitcast<f32>(v490.x) - v56);
									let v492 = (bitcast<f32>(v490.y) - v57);
									let v493 = (bitcast<f32>(v490.z) - v58);
									let v494 = min(max((1f - (v62 * sqrt(max((v339 + (((v491 * (v340 + v491)) + (v492 * (v341 + v492))) + (v493 * (v342 + v493)))), 0f)))), 0f), 1f);
									let v495 = (0.5f - v494);
									let v496 = ((v495 * ((v495 * ((v495 * ((v495 * ((v495 * ((v495 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									let v497 = (((v472 + ((v478 * (v478 * v478)) * ((v479 * v480) + 1.4623327f))) + ((v486 * (v486 * v486)) * ((v487 * v488) + 1.4623327f))) + ((v494 * (v494 * v494)) * ((v495 * v496) + 1.4623327f)));
									if (v419 == v330) {
										v413 = v497;
										break;
									}
									else {
										v405 = v435;
										v406 = v436;
										v407 = v437;
										v408 = v438;
										v409 = v434;
										v410 = (v419 + 1u);
										v411 = v439;
										v412 = v497;
										continue;
									}
								}
								v403 = v413;
								v404 = v332;
							}
							let v498 = max((1f - (sqrt(v339) / v61)), 0f);
							let v499 = (0.5f - v498);
							let v500 = ((v499 * ((v499 * ((v499 * ((v499 * ((v499 * ((v499 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
							v400 = (v337 + (v338 * (v403 + (((v498 * (v498 * v498)) * ((v499 * v500) + 1.4623327f)) * (1f - f32((v404 - v63)))))));
						}
						let v501 = (v336 + 1u);
						if ((v501 >> v263) != 0u) {
							v335 = v400;
							break;
						}
						else {
							v333 = v501;
							v334 = v400;
							continue;
						}
					}
					v222 = (v176 + (v175 * v335));
				}
				let v502 = v42 * 2u + v6;
				let v503 = density_state_[v502];
				let v504 = bitcast<f32>(v503.x);
				let v505 = bitcast<f32>(v503.y);
				if (v60.w >= 1073741824u) {
					motion_[v59].w = (v60.w & 1073741823u);
				}
				let v506 = max(min((v37 * v505), 0.15f), (-0f));
				let v507 = neighbor_count_[v46];
				var v508 = f32();
				var v509 = true;
				if (!(v504 == 0f)) {
					let v510 = max((v222 - v504), (-0f));
					let v511 = (v504 + (v510 - select((v37 * v510), v506, (v37 > 2f))));
					v508 = (v511 - ((v511 + (-1f)) * select((v8 * 3f), 0f, ((v507 & 3221225472u) == 1073741824u))));
					v509 = false;
				}
				var v512 = v508;
				if v509 {
					v512 = max((v222 * (1f - (v222 * v506))), 1f);
				}
				let v513 = min(max(v512, max((v222 * 0.86956525f), 0.8f)), max(v222, 1f));
				let v514 = (max((v222 - v513), (-0f)) / (v513 * v513));
				let v515 = (v506 + ((v514 - v506) * select(0.033333335f, 0.06666667f, (v514 < min(v506, 0f)))));
				let v516 = v43 * 4u + v6;
				compression_[v516] = bitcast<u32>(max((v222 + (-1f)), 0f));
				density_state_[v502] = vec2u(bitcast<u32>(select(v513, 0f, (v507 == 4294967295u))), bitcast<u32>(v515));
				v48 = (v177 * max((v514 + ((v514 - v515) * 0.25f)), (-0f)));
				v49 = v58;
				v50 = v57;
				v51 = v56;
				v52 = true;
				v53 = false;
			}
			var v517 = v48;
			var v518 = v49;
			var v519 = v50;
			var v520 = v51;
			var v521 = v52;
			if v53 {
				var v522 = f32();
				var v523 = f32();
				var v524 = f32();
				var v525 = f32();
				var v526 = v52;
				if (v38 == 0u) {
					let v527 = v42 * 2u + v6;
					let v528 = density_state_[v527];
					let v529 = bitcast<f32>(v528.x);
					let v530 = bitcast<f32>(v528.y);
					var v531 = v529;
					var v532 = v530;
					if ((!(v37 == 1f)) & (!(v529 == 0f))) {
						let v533 = min((v37 * v530), 0.15f);
						let v534 = ((v529 + v530) - v533);
						density_state_[v527] = vec2u(bitcast<u32>(v534), bitcast<u32>(v533));
						v531 = v534;
						v532 = v533;
					}
					let v535 = v43 * 4u + v6;
					compression_[v535] = bitcast<u32>(max(((v531 + v532) + (-1f)), 0f));
					let v536 = v39 + v6;
					let v537 = point_[v536];
					v522 = v532;
					v523 = bitcast<f32>(v537.z);
					v524 = bitcast<f32>(v537.y);
					v525 = bitcast<f32>(v537.x);
					v526 = true;
				}
				v517 = v522;
				v518 = v523;
				v519 = v524;
				v520 = v525;
				v521 = v526;
			}
			if v521 {
				let v538 = v44 + v6;
				pressure_point_[v538] = vec4u(bitcast<u32>(v520), bitcast<u32>(v519), bitcast<u32>(v518), bitcast<u32>(v517));
			}
		}
	}
}
